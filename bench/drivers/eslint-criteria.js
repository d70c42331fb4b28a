import { defineConfig } from "eslint/config";
import plugin from "opc-lint/eslint";

export default defineConfig(plugin.configs.criteria);
