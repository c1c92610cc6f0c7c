import { serve } from "../../workers/serve.js";
import { createCounter } from "./counter.js";

serve(createCounter());
