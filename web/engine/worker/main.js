import { serve } from "../../workers/serve.js";
import { createService } from "./service.js";

serve(createService());
