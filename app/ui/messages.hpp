#pragma once

#include <exception>
#include <functional>
#include <set>
#include <string>

#include "renderer/base/progress.hpp"

namespace tbn {

/// What the window has to say beside the picture.
struct Messages {
    using Listener = std::function<void(std::string_view)>;

    /// It stays until it is dismissed, or until something is opened successfully.
    std::string error;
    /// What was last done.
    std::string status;
    /// The warnings that the user has put away, until another model is opened.
    std::set<std::string> hidden;
    /// These repeat errors and warnings on the console.
    Listener onError;
    Listener onWarning;

    void fail(const std::string& text) {
        if (text != error && onError) onError(text);
        error = text;
    }

    /// Runs the action, and turns whatever it throws into a message. Returns whether it ran to its end.
    template <typename Action>
    bool attempt(const Action& action) {
        try {
            action();
            return true;
        } catch (const Cancelled& cancelled) {
            status = cancelled.what();
        } catch (const std::bad_alloc&) {
            fail("There is not enough memory for that.");
        } catch (const std::exception& exception) {
            fail(exception.what());
        }
        return false;
    }
};

}  // namespace tbn
