#pragma once

#include <rtcore.h>

#include "renderer/os/shared_library.hpp"

namespace tbn {

/// Embree's functions. What differs between its versions 3 and 4 is all in this class.
class Embree {
    os::SharedLibrary library_{TBNLAB_EMBREE_LIBRARY};

public:
    /// Loads the library on the first call. Throws Error if it is not installed.
    [[nodiscard]] static const Embree& get();

    /// Traces the packet's rays whose `valid` is -1. It is quickest when they run side by side.
    void intersect(const int* valid, RTCScene scene, RTCRayHit16& packet) const;

#define TBN_LOAD(name) decltype(::name)* const name = library_.function<decltype(::name)>(#name)
    TBN_LOAD(rtcNewDevice);
    TBN_LOAD(rtcReleaseDevice);
    TBN_LOAD(rtcGetDeviceError);
    TBN_LOAD(rtcNewScene);
    TBN_LOAD(rtcSetSceneFlags);
    TBN_LOAD(rtcSetSceneProgressMonitorFunction);
    TBN_LOAD(rtcCommitScene);
    TBN_LOAD(rtcReleaseScene);
    TBN_LOAD(rtcNewGeometry);
    TBN_LOAD(rtcSetNewGeometryBuffer);
    TBN_LOAD(rtcSetSharedGeometryBuffer);
    TBN_LOAD(rtcSetGeometryIntersectFilterFunction);
    TBN_LOAD(rtcCommitGeometry);
    TBN_LOAD(rtcAttachGeometry);
    TBN_LOAD(rtcReleaseGeometry);

private:
    TBN_LOAD(rtcIntersect16);
#undef TBN_LOAD
};

}  // namespace tbn
