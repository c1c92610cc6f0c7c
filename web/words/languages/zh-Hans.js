export default { locale: "zh-Hans" };
