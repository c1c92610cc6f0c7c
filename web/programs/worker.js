import { serve } from "../workers/serve.js";
import { createExaminer } from "./examiner.js";

serve(createExaminer());
