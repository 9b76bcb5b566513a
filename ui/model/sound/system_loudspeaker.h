#pragma once

#include "ui/model/sound/drivers.h"
#include "ui/model/sound/outputs.h"
#include "ui/model/sound/side_thread.h"

namespace hexapawn {

/// Synthesises cues and feeds them to a driver, beside the window. It holds the device only while
/// there is sound, and looks for a missing one again with each cue.
class SystemLoudspeaker : public Loudspeaker {
public:
    explicit SystemLoudspeaker(std::unique_ptr<SoundDriver> driver) : m_driver(std::move(driver)) {}
    ~SystemLoudspeaker() override { m_thread.interrupt(); }
    Q_DISABLE_COPY_MOVE(SystemLoudspeaker)

    [[nodiscard]] bool isAvailable() override;
    void play(const Cue& cue) override;
    void stop() override { m_thread.interrupt(); }

private:
    /// Without a cue, it only finds out whether there is a device.
    void open(std::optional<Cue> cue);
    void setAvailable(bool available);

    std::shared_ptr<SoundDriver> m_driver;
    /// Empty until somebody asks, or a cue finds out.
    std::optional<bool> m_isAvailable;
    SideThread m_thread;
};

} // namespace hexapawn
