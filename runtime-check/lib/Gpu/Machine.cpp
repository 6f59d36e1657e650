// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-runtime-check/Machine.h"
#include "Gpu/Driver.h"
#include "Support/Json.h"
#include "Support/Process.h"
#include "Support/Text.h"
#include <dlfcn.h>

namespace cudatidy::runtime {

static std::string spellVersion(int Version) {
  return format("%d.%d", Version / 1000, Version % 1000 / 10);
}

/// The driver's release, such as 580.65.06, which only NVML knows. May be
/// empty.
static std::string driverRelease() {
  void *Nvml = dlopen("libnvidia-ml.so.1", RTLD_LAZY);
  if (!Nvml)
    return "";
  const auto Start = reinterpret_cast<int (*)()>(dlsym(Nvml, "nvmlInit_v2"));
  const auto Query = reinterpret_cast<int (*)(char *, unsigned)>(
      dlsym(Nvml, "nvmlSystemGetDriverVersion"));
  char Release[80];
  return Start && Query && Start() == 0 && Query(Release, sizeof Release) == 0
             ? Release
             : "";
}

static std::string describeDevice(size_t /*Job*/) {
  constexpr const char *Failure = "cannot describe device 0";
  const CUdevice Device = firstDevice();
  int Driver = 0, Major = 0, Minor = 0;
  char Name[256];
  require(DRIVER(cuDriverGetVersion)(&Driver), Failure);
  require(DRIVER(cuDeviceGetName)(Name, sizeof Name, Device), Failure);
  require(DRIVER(cuDeviceGetAttribute)(
              &Major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, Device),
          Failure);
  require(DRIVER(cuDeviceGetAttribute)(
              &Minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, Device),
          Failure);
  const std::string Release = driverRelease(),
                    Api = "CUDA " + spellVersion(Driver);
  return Json(Json::Object)
      .set("gpu", Name)
      .set("architecture", format("sm_%d%d", Major, Minor))
      .set("driver", Release.empty() ? Api : Release + " (" + Api + ")")
      .print();
}

Machine findMachine() {
  constexpr unsigned TimeLimitSeconds = 60;
  const JobResult Result =
      runIsolated(1, describeDevice, TimeLimitSeconds).front();
  if (!Result.Succeeded)
    throw Error("no GPU: " + Result.Text);
  const Json Device = Json::parse(Result.Text);
  return {Device.find("gpu")->text(), Device.find("architecture")->text(),
          Device.find("driver")->text(), spellVersion(CUDA_VERSION)};
}

} // namespace cudatidy::runtime
