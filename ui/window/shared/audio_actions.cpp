#include "ui/window/shared/audio_actions.h"

#include "ui/look/paint/icons.h"
#include "ui/table/board/caption_card.h"

#include <QAction>
#include <QCoreApplication>
#include <QToolTip>

namespace hexapawn {

namespace {

struct AudioWords {
    Q_DECLARE_TR_FUNCTIONS(AudioWords)

public:
    static void describeSound(QAction& action, const Audio& audio) {
        const bool sounds = audio.hasDevice() && !audio.isMuted();
        action.setIcon(iconOf(sounds ? Icon::Sound : Icon::Silence));
        action.setText(audio.isMuted() ? tr("Turn the so&und on") : tr("M&ute the sound"));
        action.setIconText(audio.isMuted() ? tr("Muted") : tr("Sound"));
        action.setEnabled(audio.hasDevice() || audio.isMuted()); // Only a sound finds a new device.
        if (!audio.hasDevice()) {
            action.setText(tr("No so&und device"));
            action.setIconText(tr("No sound"));
        }
        action.setToolTip(action.text().remove(u'&'));
    }

    static void describeVoice(QAction& action, const Audio& audio) {
        action.setIcon(iconOf(audio.hasVoice() ? Icon::Speak : Icon::NoVoice));
        action.setText(audio.hasVoice() ? tr("Read aloud")
                                        : tr("No voice for this language is installed"));
        action.setChecked(audio.hasVoice() && audio.readsAloud());
    }
};

} // namespace

QAction* muteAction(Audio& audio, QObject* parent) {
    auto* action = new QAction(parent);
    QObject::connect(action, &QAction::triggered, &audio,
                     [&audio] { audio.setMuted(!audio.isMuted()); });
    QObject::connect(&audio, &Audio::changed, action,
                     [action, &audio] { AudioWords::describeSound(*action, audio); });
    AudioWords::describeSound(*action, audio);
    return action;
}

void addSpeaker(CaptionCard& card, Audio& audio) {
    auto* action = new QAction(&card);
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, &audio, [action, &card, &audio] {
        if (audio.hasVoice()) {
            audio.setReadsAloud(!audio.readsAloud());
            audio.read(card.words());
        } else {
            // A finger gets no tool tip.
            QToolTip::showText(card.mapToGlobal(card.rect().bottomLeft()), action->text(), &card);
        }
        AudioWords::describeVoice(*action, audio);
    });
    QObject::connect(&audio, &Audio::changed, action,
                     [action, &audio] { AudioWords::describeVoice(*action, audio); });
    for (const auto& [signal, read] : {std::pair(&CaptionCard::said, &Audio::read),
                                       std::pair(&CaptionCard::wentOn, &Audio::readOn)}) {
        QObject::connect(&card, signal, &audio, [&card, &audio, how = read](const QString& words) {
            if (card.isVisible()) {
                (audio.*how)(words);
            }
        });
    }
    AudioWords::describeVoice(*action, audio);
    card.addButton(action);
}

} // namespace hexapawn
