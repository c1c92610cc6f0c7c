export default { locale: "es" };
