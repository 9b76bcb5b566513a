#include "ui/dialogs/help.h"

#include "ui/dialogs/prompts.h"
#include "ui/paint/drawing.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QTextBrowser>

namespace hexapawn {
namespace {

QString section(const QString& title, const QStringList& points) {
    QString html = "<h3>" + title.toHtmlEscaped() + "</h3><ul>";
    for (const QString& point : points) {
        html += "<li style='margin-bottom:4px'>" + point.toHtmlEscaped() + "</li>";
    }
    return html + "</ul>";
}

} // namespace

void Help::showHowToPlay(const GameWords& words, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(tr("How to play"));
    auto* text = new QTextBrowser(dialog);
    text->setAccessibleName(dialog->windowTitle());
    text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    text->document()->setDocumentMargin(14);
    text->document()->setIndentWidth(22);
    text->setHtml(
        section(tr("The rules"), words.rules()) +
        section(
            tr("How the machine learns"),
            {tr("It finds the box whose label matches the board, shakes out a bead, and makes the "
                "move whose arrow has that bead's colour and shape."),
             tr("When it loses, the bead of its last move goes into the jar. If that is the only "
                "bead in its box, the move before is blamed instead."),
             words.phrase(Phrase::ClassicReading),
             tr("After 9 to 16 losses it cannot be beaten. Hints get you there in about 23 "
                "games.")}) +
        section(
            tr("Things to try"),
            {words.phrase(Phrase::WaysToMove),
             tr("Click while the machine moves to skip ahead, or choose View > Speed."),
             tr("Click a box to look inside, and the learning curve or a bead in the jar to look "
                "back."),
             tr("In Game > Hands-on mode you do the machine's work yourself. Space does the next "
                "chore."),
             tr("Your games are kept by themselves, and are back when you start the program "
                "again.")}));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, dialog);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(text);
    layout->addWidget(buttons);
    dialog->resize((QSizeF(54, 48) * emOf(dialog->font())).toSize().boundedTo(parent->size()));
    Prompts::open(dialog);
}

void Help::showAbout(QWidget* parent) {
    auto* box = new QMessageBox(parent);
    box->setWindowTitle(tr("About Hexapawn"));
    box->setIconPixmap(parent->windowIcon().pixmap(72, 72));
    box->setTextFormat(Qt::PlainText);
    box->setText(QStringLiteral("Hexapawn " HEXAPAWN_VERSION "\n\n") +
                 tr("The matchbox learning machine that Martin Gardner described in 1962, after "
                    "Donald Michie's MENACE.\n\nMade by the Hexapawn developers with Qt %1. "
                    "The German text is model-translated.")
                     .arg(QString::fromLatin1(qVersion())));
    Prompts::open(box);
}

} // namespace hexapawn
