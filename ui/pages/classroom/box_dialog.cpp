#include "ui/pages/classroom/box_dialog.h"

#include "core/play/session.h"
#include "ui/look/words/names.h"
#include "ui/table/shelf/box_inspector.h"

#include <QVBoxLayout>

namespace hexapawn {

BoxDialog::BoxDialog(const Group& owner, BoxId box, QWidget* parent) : QDialog(parent) {
    setWindowTitle(owner.name + ": " + Names::box(owner.brain->boxMap(), box));
    m_playback.show(Session(owner.brain).atRest(), Mode::Play);
    m_options.inspect(m_playback.scene().rarestBeadOf(box));
    auto* inspector = new BoxInspector(m_playback, m_options, this);
    m_inspector = inspector;
    inspector->offerNoGames();
    connect(inspector, &BoxInspector::marksChosen, &m_options, &ViewOptions::setMarksPerfectPlay);
    connect(inspector, &BoxInspector::lookInside, this, [this](std::optional<Bead> bead) {
        if (bead) {
            m_options.inspect(bead);
        } else {
            reject();
        }
    });
    (new QVBoxLayout(this))->addWidget(inspector);
    inspector->setFocus();
    resize(qRound(0.85 * parent->width()), qRound(0.75 * parent->height()));
}

BoxDialog::~BoxDialog() {
    delete m_inspector; // Before the playback that it shows.
}

} // namespace hexapawn
