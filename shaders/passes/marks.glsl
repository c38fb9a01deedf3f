// PROBE marks a value for the pixel probe and for the channels. The ordinary program pays nothing for it.

//@ vertex
#define PROBE_AS(name, value)
#define PROBE(name)

//@ fragment
#if MARKING
// Up to three columns of a value, and its count of numbers: 0 while the mark has not been reached.
struct Mark {
    vec4 first;
    vec4 second;
    vec3 third;
    float size;
};
Mark marks[MARK_COUNT];

Mark as_mark(vec4 value, float size) { return Mark(value, vec4(0.0), vec3(0.0), size); }
Mark as_mark(float value) { return as_mark(vec4(value), 1.0); }
Mark as_mark(int value) { return as_mark(float(value)); }
Mark as_mark(bool value) { return as_mark(float(value)); }
Mark as_mark(vec2 value) { return as_mark(vec4(value, 0.0, 0.0), 2.0); }
Mark as_mark(vec3 value) { return as_mark(vec4(value, 0.0), 3.0); }
Mark as_mark(vec4 value) { return as_mark(value, 4.0); }
Mark as_mark(mat3 value) { return Mark(vec4(value[0], 0.0), vec4(value[1], 0.0), value[2], 9.0); }

#define PROBE_AS(name, value) marks[MARK_##name] = as_mark(value)
#define PROBE(name) marks[MARK_##name] = as_mark(name)
#else
#define PROBE_AS(name, value)
#define PROBE(name)
#endif
