"""TypeScript and JavaScript, on Node."""
