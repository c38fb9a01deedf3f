#include "renderer/maps/reading.hpp"
