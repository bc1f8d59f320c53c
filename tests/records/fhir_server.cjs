// Sends each bundle to Medplum's in-memory server, and prints all that it then holds, validated.
const { readFileSync } = require("node:fs");
const installed = require("node:module").createRequire(`${process.cwd()}/`);
const core = installed("@medplum/core");
const { readJson } = installed("@medplum/definitions");
const { FhirRouter, MemoryRepository } = installed("@medplum/fhir-router");

core.indexStructureDefinitionBundle(readJson("fhir/r4/profiles-types.json"));
core.indexStructureDefinitionBundle(readJson("fhir/r4/profiles-resources.json"));
core.indexSearchParameterBundle(readJson("fhir/r4/search-parameters.json"));

(async () => {
  const [router, repository, kinds] = [new FhirRouter(), new MemoryRepository(), new Set()];
  for (const file of process.argv.slice(2)) {
    const body = JSON.parse(readFileSync(file, "utf8"));
    core.validateResource(body);
    body.entry.forEach((entry) => entry.resource && kinds.add(entry.resource.resourceType));
    const request = { method: "POST", url: "/", pathname: "", body, params: {}, query: {} };
    const [outcome, response] = await router.handleRequest(request, repository);
    const refused = response?.entry.filter((entry) => !entry.response.status.startsWith("2"));
    if (!core.isOk(outcome) || refused.length) throw new Error(JSON.stringify(refused ?? outcome));
    const held = [];
    for (const resourceType of kinds) {
      held.push(...(await repository.searchResources({ resourceType, count: 1000 })));
    }
    held.forEach((resource) => core.validateResource(resource));
    console.log(JSON.stringify(held));
  }
})().catch((error) => {
  const faults = error.outcome?.issue.filter((issue) => issue.severity === "error");
  console.error(faults ? JSON.stringify(faults) : error.message);
  process.exit(1);
});
