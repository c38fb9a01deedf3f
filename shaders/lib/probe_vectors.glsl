//@ fragment
// Offers the light, view and half vectors to the probe in both spaces, whichever one a technique works in.
void probe_vectors(vec3 light_tangent, vec3 view_tangent, vec3 light_world, vec3 view_world) {
    PROBE_AS(light_tangent, normalize(light_tangent));
    PROBE_AS(view_tangent, normalize(view_tangent));
    PROBE_AS(half_tangent, normalize(normalize(light_tangent) + normalize(view_tangent)));
    PROBE_AS(light_world, normalize(light_world));
    PROBE_AS(view_world, normalize(view_world));
    PROBE_AS(half_world, normalize(normalize(light_world) + normalize(view_world)));
}
