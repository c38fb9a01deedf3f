// How far two panes disagree: as a heat map, and as a histogram from which the mean and the maximum are read.
#include "cover.glsl"

//@ fragment
layout(binding = 0) uniform sampler2D left;
layout(binding = 1) uniform sampler2D right;
layout(binding = 2) uniform sampler2D heat_colors;
layout(std430, binding = 0) buffer Histogram {
    uint counts[];
};
uniform float bins_per_unit;
uniform float top_of_scale;

void main() {
    vec4 a = texelFetch(left, ivec2(gl_FragCoord.xy), 0);
    vec4 b = texelFetch(right, ivec2(gl_FragCoord.xy), 0);
#if IN_DEGREES
    // An angle needs a whole normal on both sides.
    if (min(a.a, b.a) < 1.0) discard;
    vec3 m = 2.0 * a.rgb - 1.0, n = 2.0 * b.rgb - 1.0;
    float difference = degrees(atan(length(cross(m, n)), dot(m, n)));
#else
    if (max(a.a, b.a) == 0.0) discard;
    vec3 levels = 255.0 * abs(a.rgb - b.rgb);
    float difference = max(levels.r, max(levels.g, levels.b));
#endif
    if (!gl_HelperInvocation) atomicAdd(counts[min(int(difference * bins_per_unit + 0.5), counts.length() - 1)], 1u);
    int top = textureSize(heat_colors, 0).x - 1;
    pixel_color = texelFetch(heat_colors, ivec2(min(difference / top_of_scale, 1.0) * top + 0.5, 0), 0);
}
