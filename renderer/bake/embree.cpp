#include "renderer/bake/embree.hpp"

#include "renderer/base/error.hpp"

namespace tbn {

const Embree& Embree::get() {
    try {
        static const Embree embree;
        return embree;
    } catch (const std::runtime_error& error) {
        throw Error("Baking needs the Embree library, which did not load ({}). Install version {} of it.", error.what(),
                    RTC_VERSION_MAJOR);
    }
}

void Embree::intersect(const int* valid, RTCScene scene, RTCRayHit16& packet) const {
#if RTC_VERSION_MAJOR >= 4
    RTCIntersectArguments arguments;
    rtcInitIntersectArguments(&arguments);
    arguments.flags = RTC_RAY_QUERY_FLAG_COHERENT;
    rtcIntersect16(valid, scene, &packet, &arguments);
#else
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    context.flags = RTC_INTERSECT_CONTEXT_FLAG_COHERENT;
    rtcIntersect16(valid, scene, &context, &packet);
#endif
}

}  // namespace tbn
