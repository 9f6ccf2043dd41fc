export const SAMPLE = `# The seed library's first year

In today's fast-paced world, gardening is more crucial than ever. Our seed library is not just a cupboard of envelopes but a testament to the power of community. Let's dive in.

It's worth noting that we began in March with 40 varieties. In order to keep them fresh, we utilize a dry cupboard behind the reading room. Due to the fact that the spring was cold, very few people came before May.

By October, 112 members had borrowed seed and 67 had brought some back. The runner beans did best. Nobody has yet returned a parsnip.

In conclusion, the library isn't just about seeds. It's about fostering connection, curiosity, and resilience.
`;
