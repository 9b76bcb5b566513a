#include "ui/pages/links/share_dialog.h"

#include "core/formats/link.h"
#include "core/formats/machine_code.h"
#include "ui/games/presentation.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/paint/robot_painter.h"
#include "ui/look/views/fields.h"
#include "ui/look/words/names.h"
#include "ui/pages/links/link_box.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace hexapawn {
namespace {

QLayout* portraitOf(const Brain& brain, QWidget* parent) {
    const double em = emOf(parent->font());
    auto* face = new QLabel(parent);
    face->setPixmap(pixmapOf(QSizeF(4.5, 4.5) * em, parent->devicePixelRatio(),
                             [](QPainter& painter, const QRectF& room) {
                                 paintRobotBadge(painter, room, Theme::current());
                             }));
    auto* words = new QLabel(parent);
    words->setTextFormat(Qt::PlainText);
    words->setWordWrap(true);
    words->setText((brain.name().isEmpty()
                        ? ShareDialog::tr("Can you beat my robot?")
                        : ShareDialog::tr("Can you beat %1?").arg(brain.name())) +
                   u'\n' + wordsOf(brain.setup()).gameName() + ", " + Names::games(brain.games()));
    QFont large;
    large.setPixelSize(qRound(1.15 * em));
    large.setBold(true);
    words->setFont(large);
    QHBoxLayout* row = rowOf({face, words});
    row->setSpacing(qRound(em));
    row->setStretch(1, 1);
    return row;
}

} // namespace

ShareDialog::ShareDialog(const Group& group, const QUrl& page, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Share the robot"));
    auto* name = new QLineEdit(group.name, this);
    name->setMaxLength(Group::longestName);
    name->setPlaceholderText(tr("Only for handing in"));
    auto* box = new LinkBox(this);
    QPushButton* file = plainButton(tr("&Save as a file…"), this);
    QPushButton* close = plainButton(tr("Close"), this);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 18, 18, 14);
    form->setVerticalSpacing(10);
    form->addRow(portraitOf(*group.brain, this));
    form->addRow(tr("Your &group:"), name);
    form->addRow(box);
    form->addRow(rowOf({nullptr, close, file, box->copyButton()}));
    setTabOrder(close, box->copyButton());

    const auto refresh = [=, this] {
        const auto code = MachineCode::write({name->text().simplified(), group.brain});
        if (!code) {
            box->display({}, tr("This robot has played too many games for a link, which holds %L1 "
                                "characters. Send it as a file.")
                                 .arg(MachineCode::longest));
        } else if (page.scheme().startsWith(u"http")) {
            box->display(Link{.code = *code}.from(page),
                         tr("Whoever opens this link plays against a copy of your robot. The games "
                            "are in the link itself, and no server gets them."));
        } else {
            box->display(
                *code,
                tr("Send this code. It opens in any Hexapawn, with Edit > Paste a link or code."));
        }
        file->setVisible(!code);
        box->copyButton()->setVisible(code.has_value());
        fitToText(*this, 36);
    };
    connect(name, &QLineEdit::textChanged, this, refresh);
    connect(name, &QLineEdit::textChanged, this, &ShareDialog::groupNamed);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(file, &QPushButton::clicked, this, [this] {
        accept();
        emit fileWanted();
    });
    refresh();
    (box->text().isEmpty() ? file : box->copyButton())->setFocus();
}

} // namespace hexapawn
