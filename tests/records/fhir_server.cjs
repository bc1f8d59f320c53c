// Medplum's FHIR server, in memory, on a free port of 127.0.0.1, which it prints.
// It refuses what its validator refuses, and a transaction of over 500 entries.
const installed = require("node:module").createRequire(`${process.cwd()}/`);
const { json } = require("node:stream/consumers");
const core = installed("@medplum/core");
const { readJson } = installed("@medplum/definitions");
const { FhirRouter, MemoryRepository } = installed("@medplum/fhir-router");

core.indexStructureDefinitionBundle(readJson("fhir/r4/profiles-types.json"));
core.indexStructureDefinitionBundle(readJson("fhir/r4/profiles-resources.json"));
core.indexSearchParameterBundle(readJson("fhir/r4/search-parameters.json"));
const [router, repository] = [new FhirRouter(), new MemoryRepository()];

async function answer(request) {
  const { method, url } = request;
  const body = method === "POST" ? await json(request) : undefined;
  if (body?.entry?.length > 500) throw new Error("over 500 entries");
  if (body) [body, ...(body.entry ?? []).flatMap((e) => e.resource ?? [])].forEach(validate);
  const asked = { method, url, pathname: "", body, params: {}, query: {} };
  const [outcome, result] = await router.handleRequest(asked, repository);
  // What it holds is validated too, with its references as the server has rewritten them.
  if (!body) result?.entry?.forEach((entry) => validate(entry.resource));
  return [core.getStatus(outcome), result ?? outcome];
}

function validate(resource) {
  core.validateResource(resource);
}

const server = require("node:http").createServer(async (request, response) => {
  const [status, body] = await answer(request).catch((e) => [400, core.normalizeOperationOutcome(e)]);
  response.writeHead(status, { "Content-Type": "application/fhir+json" }).end(JSON.stringify(body));
});
server.listen(0, "127.0.0.1", () => console.log(server.address().port));
process.stdin.on("end", () => process.exit()).resume();
