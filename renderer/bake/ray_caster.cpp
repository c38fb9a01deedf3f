#include "renderer/bake/ray_caster.hpp"

#include <new>

#include "renderer/bake/embree.hpp"
#include "renderer/base/error.hpp"

namespace tbn {
namespace {

constexpr std::size_t packetSize = 16;

/// Lets a ray through the faces that turn the wrong side to it. The ray's id is the Side that it seeks.
template <bool Mirrored>
void skipOtherSide(const RTCFilterFunctionNArguments* query) {
    const unsigned count = query->N;
    for (unsigned i = 0; i < count; ++i) {
        if (query->valid[i] == 0) continue;
        const float along = RTCHitN_Ng_x(query->hit, count, i) * RTCRayN_dir_x(query->ray, count, i) +
                            RTCHitN_Ng_y(query->hit, count, i) * RTCRayN_dir_y(query->ray, count, i) +
                            RTCHitN_Ng_z(query->hit, count, i) * RTCRayN_dir_z(query->ray, count, i);
        const Side met = (along < 0) != Mirrored ? Side::Front : Side::Back;
        const auto sought = static_cast<Side>(RTCRayN_id(query->ray, count, i));
        if (sought != met && sought != Side::Either) query->valid[i] = 0;
    }
}

bool keepBuilding(void* progress, double /*fraction*/) {
    return !static_cast<const Progress*>(progress)->cancelled();
}

void load(RTCRayHit16& packet, std::size_t lane, const Ray& ray, Side side) {
    packet.ray.org_x[lane] = ray.origin.x;
    packet.ray.org_y[lane] = ray.origin.y;
    packet.ray.org_z[lane] = ray.origin.z;
    packet.ray.dir_x[lane] = ray.direction.x;
    packet.ray.dir_y[lane] = ray.direction.y;
    packet.ray.dir_z[lane] = ray.direction.z;
    packet.ray.tfar[lane] = ray.length;
    packet.ray.mask[lane] = ~0U;
    packet.ray.id[lane] = static_cast<unsigned>(side);
    packet.hit.geomID[lane] = RTC_INVALID_GEOMETRY_ID;
}

Hit hitOf(const RTCRayHit16& packet, std::size_t lane) {
    if (packet.hit.geomID[lane] == RTC_INVALID_GEOMETRY_ID) return {};
    const float u = packet.hit.u[lane];
    const float v = packet.hit.v[lane];
    return {packet.ray.tfar[lane], packet.hit.geomID[lane], {packet.hit.primID[lane], {1 - u - v, u, v}}};
}

}  // namespace

RayCaster::RayCaster(const Model& model, glm::dvec3 originWorld, Progress& progress) {
    const Embree& embree = Embree::get();
    RTCDevice device = embree.rtcNewDevice(nullptr);
    throwIfFailed();
    device_ = {device, embree.rtcReleaseDevice};
    scene_ = {embree.rtcNewScene(device), embree.rtcReleaseScene};
    embree.rtcSetSceneFlags(scene_.get(), RTC_SCENE_FLAG_ROBUST);  // No ray slips between two triangles.
    embree.rtcSetSceneProgressMonitorFunction(scene_.get(), keepBuilding, &progress);
    for (const Part& part : model.parts) {
        for (const glm::dmat4& worldFromObject : part.worldFromObject) {
            progress.throwIfCancelled();
            add(part.mesh, worldFromObject, originWorld);
        }
    }
    embree.rtcCommitScene(scene_.get());
    progress.throwIfCancelled();
    throwIfFailed();
}

void RayCaster::add(const Mesh& mesh, const glm::dmat4& worldFromObject, glm::dvec3 originWorld) {
    const Embree& embree = Embree::get();
    const Instance& instance = instances_.emplace_back(Instance{&mesh, FrameTransform(worldFromObject)});
    const std::unique_ptr<RTCGeometryTy, void (*)(RTCGeometry)> geometry(
        embree.rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_TRIANGLE), embree.rtcReleaseGeometry);
    auto* positions = static_cast<glm::vec3*>(embree.rtcSetNewGeometryBuffer(
        geometry.get(), RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(glm::vec3), mesh.positions.size()));
    throwIfFailed();
    parallelFor(mesh.positions.size(), 16384, [&](std::size_t vertex) {
        positions[vertex] = glm::dvec3(worldFromObject * glm::dvec4(mesh.positions[vertex], 1)) - originWorld;
    });
    embree.rtcSetSharedGeometryBuffer(geometry.get(), RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, mesh.indices.data(),
                                      0, 3 * sizeof(std::uint32_t), mesh.triangleCount());
    embree.rtcSetGeometryIntersectFilterFunction(
        geometry.get(), instance.transform.mirrors() ? skipOtherSide<true> : skipOtherSide<false>);
    embree.rtcCommitGeometry(geometry.get());
    embree.rtcAttachGeometry(scene_.get(), geometry.get());
}

void RayCaster::throwIfFailed() const {
    const RTCError code = Embree::get().rtcGetDeviceError(device_.get());
    if (code == RTC_ERROR_OUT_OF_MEMORY) throw std::bad_alloc();
    if (code != RTC_ERROR_NONE) throw Error("Embree, which casts the rays, failed with error {}.", int{code});
}

std::vector<Hit> RayCaster::cast(std::span<const Ray> rays, Side side) const {
    const Embree& embree = Embree::get();
    std::vector<Hit> hits(rays.size());
    RTCRayHit16 packet{};
    for (std::size_t first = 0; first < rays.size(); first += packetSize) {
        const std::size_t count = std::min(packetSize, rays.size() - first);
        alignas(RTCRayHit16) std::array<int, packetSize> valid{};
        std::fill_n(valid.begin(), count, -1);
        for (std::size_t lane = 0; lane < count; ++lane) load(packet, lane, rays[first + lane], side);
        embree.intersect(valid.data(), scene_.get(), packet);
        for (std::size_t lane = 0; lane < count; ++lane) hits[first + lane] = hitOf(packet, lane);
    }
    return hits;
}

glm::vec3 RayCaster::normalAt(const Hit& hit) const {
    const auto& [mesh, transform] = instances_[hit.instance];
    std::array normals = atCorners(*mesh, mesh->normals, hit.point.triangle);
    for (glm::vec3& normal : normals) normal = transform.normal(normal);
    return unitOrZero(hit.point.mix(normals));
}

}  // namespace tbn
