operators:
- {marker: in-order-to, find: '\bin order to\b', replace: to, unless: '\b(put|puts|are|is) .*in order to\b'}
