import { serve } from "../workers/serve.js";
import { createCheckService } from "./service.js";

serve(createCheckService());
