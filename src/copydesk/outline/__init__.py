"""A reverse outline of a draft, and the faults in its argument that a judge can quote."""
