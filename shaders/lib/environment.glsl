//@ needs environment
#include "color.glsl"

layout(binding = 7) uniform samplerCube environment_cube;
uniform vec3 environment_harmonics[9];

// A cube map is left-handed. This is the one place where that is undone.
vec3 cube_direction(vec3 direction_world) {
    return direction_world * vec3(1.0, 1.0, -1.0);
}

// The gamma workflow does not decode an 8-bit sky, so there its stored values come back.
vec3 in_working_space(vec3 radiance) {
    return SKY_AS_STORED ? srgb_from_linear(radiance) : radiance;
}

vec3 environment(vec3 direction_world) {
    return in_working_space(texture(environment_cube, cube_direction(direction_world)).rgb);
}

// The irradiance over pi, from nine spherical-harmonic coefficients (Ramamoorthi and Hanrahan 2001).
vec3 sky_light(vec3 n) {
    vec3 c[9] = environment_harmonics;
    vec3 sum = c[0] + c[1] * n.x + c[2] * n.y + c[3] * n.z + c[4] * n.x * n.y + c[5] * n.y * n.z + c[6] * n.z * n.x +
               c[7] * (3.0 * n.z * n.z - 1.0) + c[8] * (n.x * n.x - n.y * n.y);
    return in_working_space(max(sum, 0.0));
}
