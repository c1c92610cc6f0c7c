/**
 * The queen, as SVG path data in a 100 by 100 box: five pearls, a crown, a band and a foot. The parts
 * do not overlap, so it can be filled, outlined or both. Fonts differ too much for ♛ to do.
 */
export const QUEEN_PATH =
  "M45 14a5 5 0 1 1 10 0a5 5 0 1 1-10 0Z" +
  "M26 19.5a4.5 4.5 0 1 1 9 0a4.5 4.5 0 1 1-9 0Z" +
  "M65 19.5a4.5 4.5 0 1 1 9 0a4.5 4.5 0 1 1-9 0Z" +
  "M9.5 30.5a4.5 4.5 0 1 1 9 0a4.5 4.5 0 1 1-9 0Z" +
  "M81.5 30.5a4.5 4.5 0 1 1 9 0a4.5 4.5 0 1 1-9 0Z" +
  "M28 68Q24 50 15.5 34.8Q24 46 32 50Q34 38 31.2 24Q36 39 42.5 46Q48 34 50 19" +
  "Q52 34 57.5 46Q64 39 68.8 24Q66 38 68 50Q76 46 84.5 34.8Q76 50 72 68Q50 63 28 68Z" +
  "M28.5 71Q50 66 71.5 71L71 77Q50 72.5 29 77Z" +
  "M28 80Q50 75.5 72 80Q78 82.5 78 87Q78 89 75 89H25Q22 89 22 87Q22 82.5 28 80Z";
