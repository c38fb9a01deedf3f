// What becomes of the marks: nothing, a record for the probe, or a channel's picture.

//@ fragment
#if !MARKING
void clear_marks() {}
vec3 output_marks(Surface s, vec3 color) { return color; }
#else

void clear_marks() {
    for (int i = 0; i < MARK_COUNT; ++i) marks[i].size = 0.0;
}

#if CHANNEL < 0
// Each fragment that is the nearest so far takes the next record of a ring, so the nearest of all is among them.
struct Record {
    float depth;
    int material;
    Mark marks[MARK_COUNT];
};
layout(std430, binding = 0) buffer Probe {
    uint nearest_depth;
    uint record_count;
    Record records[];
};
uniform int material_index;
// Not a constant, since a software renderer takes a second to compile the stores if their loop is unrolled.
uniform int mark_count = MARK_COUNT;

vec3 output_marks(Surface s, vec3 color) {
    uint depth = floatBitsToUint(gl_FragCoord.z);
    if (!gl_HelperInvocation && atomicMax(nearest_depth, depth) <= depth) {
        uint slot = atomicAdd(record_count, 1u) % uint(records.length());
        records[slot].depth = gl_FragCoord.z;
        records[slot].material = material_index;
        for (int i = 0; i < mark_count; ++i) records[slot].marks[i] = marks[i];
    }
    return color;
}
#else

uniform vec3 bounds_low_world, bounds_size_world;

// Coloured squares: red grows with U and green with V. A pale corner marks each square's origin.
vec3 uv_checker(vec2 uv) {
    vec2 cell = floor(uv * 8.0);
    vec2 inside = fract(uv * 8.0);
    vec3 tint = vec3(0.25 + 0.7 * fract(cell / 8.0), 0.55);
    return inside.x + 2.0 * inside.y < 0.5 ? vec3(0.95) : tint * (mod(cell.x + cell.y, 2.0) < 0.5 ? 1.0 : 0.6);
}

vec3 output_marks(Surface s, vec3 color) {
    float relief = 0.55 + 0.45 * abs(dot(normalize(s.normal_world), normalize(camera_world - s.position_world)));
    if (SHOW_CHECKER) return uv_checker(s.uv) * relief;

    Mark mark = marks[CHANNEL];
    vec3 value = mark.first.xyz;
    if (mark.size == 0.0) return vec3(0.0);
    if (CHANNEL == MARK_handedness) return (value.x < 0.0 ? vec3(0.95, 0.5, 0.15) : vec3(0.25, 0.55, 0.95)) * relief;
    if (CHANNEL == MARK_position_world) return (value - bounds_low_world) / bounds_size_world;
    if (mark.size == 1.0) return value.x < 0.0 ? vec3(-value.x, 0.0, 0.0) : value;
    if (mark.size == 2.0) return fract(value);
    if (mark.size == 9.0 || SHOW_DIRECTION) return 0.5 + 0.5 * value / max(length(value), 1.0);
    return SHOW_AS_STORED || RAW_OUTPUT ? value : display_color(value);
}
#endif
#endif
