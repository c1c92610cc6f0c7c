declare module "gifenc/dist/gifenc.js" {
  type Colour = number[];
  interface Frame {
    palette?: Colour[];
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  const gifenc: {
    GIFEncoder(): {
      writeFrame(indices: Uint8Array, width: number, height: number, frame: Frame): void;
      finish(): void;
      bytes(): Uint8Array<ArrayBuffer>;
    };
    nearestColorIndex(palette: Colour[], colour: Colour): number;
  };
  export default gifenc;
}
