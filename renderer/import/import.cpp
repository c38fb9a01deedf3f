#include "renderer/import/import.hpp"
