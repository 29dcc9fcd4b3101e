/** A name that nothing else has. `crypto.randomUUID` is missing on a home network's plain HTTP. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
