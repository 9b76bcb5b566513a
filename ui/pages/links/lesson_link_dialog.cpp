#include "ui/pages/links/lesson_link_dialog.h"

#include "core/formats/link.h"
#include "ui/games/presentation.h"
#include "ui/look/views/fields.h"
#include "ui/pages/links/link_box.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace hexapawn {

LessonLinkDialog::LessonLinkDialog(const Setup& setup, const QList<Language>& languages,
                                   const QUrl& page, QWidget* parent,
                                   const std::optional<Link>& step)
    : QDialog(parent) {
    setWindowTitle(tr("A link for a lesson"));
    auto* address = new QLineEdit(page.adjusted(QUrl::RemoveFragment).toString(), this);
    address->setPlaceholderText(tr("Where hexapawn.html is on the web"));

    std::vector<std::optional<Setup>> setups{setup};
    auto* game = new QComboBox(this);
    game->addItem(tr("As my machine: %1").arg(wordsOf(setup).variantName()));
    for (const Family* family : catalog::families()) {
        if (const Setup usual = Setup::usualFor(*family); usual != setup) {
            setups.emplace_back(usual);
            game->addItem(wordsOf(usual).gameName());
        }
    }
    setups.emplace_back();
    game->addItem(tr("As each pupil has it"));

    auto* language = new QComboBox(this);
    language->addItem(tr("As each pupil has it"));
    for (const Language& each : languages) {
        language->addItem(each.name, each.code);
    }
    auto* destination = new QComboBox(this);
    destination->addItems({tr("Against the machine"), tr("Two people"),
                           tr("Machine against machine"), tr("Class"), tr("Experiments"),
                           tr("Invent a game"), tr("Lessons"), tr("The exhibit")});
    auto* box = new LinkBox(this);
    QPushButton* close = plainButton(tr("Close"), this);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 18, 18, 14);
    form->addRow(tr("&Address:"), address);
    form->addRow(tr("&Game:"), squeezable(game));
    form->addRow(tr("&Language:"), squeezable(language));
    form->addRow(tr("&Page:"), squeezable(destination));
    form->setRowVisible(game, !step);
    form->setRowVisible(destination, !step);
    form->addRow(box);
    form->addRow(rowOf({nullptr, close, box->copyButton()}));
    setTabOrder(close, box->copyButton());

    const auto refresh = [=, this] {
        Link link = step.value_or(
            Link{.setup = setups.at(game->currentIndex()),
                 .destination = static_cast<Link::Destination>(destination->currentIndex())});
        link.language = language->currentData().toString();
        if (const QUrl url = QUrl::fromUserInput(address->text()); !url.isValid()) {
            box->display({},
                         step ? tr("Type the address at which your pupils open Hexapawn. Without "
                                   "one, they press the same “Set up” on their own device.")
                              : tr("Type the address at which your pupils open Hexapawn."));
        } else {
            box->display(
                link.from(url),
                url.isLocalFile()
                    ? tr("This address is a file, so the link works only on this computer.")
                    : tr("A pupil who has a machine of this kind keeps it. Any other goes to File "
                         "> Recover."));
        }
        fitToText(*this, 40);
    };
    connect(address, &QLineEdit::textChanged, this, refresh);
    for (const QComboBox* field : {game, language, destination}) {
        connect(field, &QComboBox::currentIndexChanged, this, refresh);
    }
    refresh();
}

} // namespace hexapawn
