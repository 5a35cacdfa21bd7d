import { es } from "./es";
import { ja } from "./ja";
import { ru } from "./ru";
import { zh } from "./zh";

export const translations = { es, ja, ru, zh };
