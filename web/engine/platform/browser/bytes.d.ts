declare module "*?bytes" {
  const text: string;
  export default text;
}
