#include "ui/pages/dialogs/help.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/story_pictures.h"
#include "ui/look/words/rule_words.h"
#include "ui/model/work/browser.h"
#include "ui/pages/dialogs/prompts.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFile>
#include <QTextBrowser>

namespace hexapawn {
namespace {

/// A row of square pictures with a few words under each, which it adds to `document`.
QString pictureRow(const QTextBrowser& browser, const QStringList& captions,
                   const std::function<void(QPainter&, const QRectF&, int)>& paint) {
    const int side = std::min(qRound(8.5 * emOf(browser.font())),
                              (browser.window()->width() - 100) /
                                  static_cast<int>(std::max<qsizetype>(1, captions.size())));
    QString pictures;
    QString words;
    for (int index = 0; index < captions.size(); ++index) {
        const QString name = captions[index].toUtf8().toHex();
        browser.document()->addResource(
            QTextDocument::ImageResource, QUrl(name),
            pixmapOf(QSizeF(side, side), browser.devicePixelRatio(),
                     [&](QPainter& painter, const QRectF& rect) { paint(painter, rect, index); }));
        pictures += QStringLiteral("<td align='center'><img src='%1' width='%2' height='%2'></td>")
                        .arg(name)
                        .arg(side);
        words += "<td align='center'><b>" + captions[index].toHtmlEscaped() + "</b></td>";
    }
    return "<table width='100%' cellpadding='3' style='margin-top:8px'><tr>" + pictures +
           "</tr><tr>" + words + "</tr></table>";
}

QString section(const QString& title, const QString& pictures, const QStringList& points) {
    QString html = "<h3>" + title.toHtmlEscaped() + "</h3>" + pictures + "<ul>";
    for (const QString& point : points) {
        html += "<li style='margin-bottom:4px'>" + point.toHtmlEscaped() + "</li>";
    }
    return html + "</ul>";
}

/// In a dialog of its own, which is not open yet.
QTextBrowser* newReader(const QString& title, QSizeF ems, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    auto* text = new QTextBrowser(dialog);
    text->setAccessibleName(title);
    text->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    text->document()->setDocumentMargin(14);
    text->document()->setIndentWidth(22);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, dialog);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(text);
    layout->addWidget(buttons);
    dialog->resize((ems * emOf(dialog->font())).toSize().boundedTo(parent->size()));
    return text;
}

void openReader(const QTextBrowser& text) {
    Prompts::open(qobject_cast<QDialog*>(text.window()));
}

} // namespace

void Help::showHowToPlay(const Setup& setup, QWidget* parent) {
    const GameWords& words = wordsOf(setup);
    QTextBrowser* text = newReader(tr("How to play"), {54, 48}, parent);
    const auto examples = [&](Topic topic) {
        return pictureRow(*text, words.examples(topic),
                          [&](QPainter& painter, const QRectF& rect, int index) {
                              artOf(setup).paintExample(painter, rect, topic, index,
                                                        other(setup.side), Theme::current());
                          });
    };
    const auto chapters = StoryPictures::chaptersOf(setup);
    QStringList captions;
    std::ranges::transform(chapters, std::back_inserter(captions), StoryPictures::captionOf);
    const QString story =
        pictureRow(*text, captions, [&](QPainter& painter, const QRectF& rect, int index) {
            StoryPictures::paint(painter, rect, chapters.at(index), setup, artOf(setup),
                                 Theme::current());
        });
    const QString rules =
        section(tr("The rules"), examples(Topic::Moving) + examples(Topic::Winning), words.rules());
    if (setup.hasDials()) {
        text->setHtml(
            rules + section(tr("How the machine learns"), story, RuleWords::explainDials()) +
            section(tr("Things to try"), {},
                    {words.phrase(Phrase::WaysToMove),
                     tr("Point at a dial to light the moves that have its clue."),
                     tr("Drag a dial, or click its minus or plus. Can you set the dials better "
                        "than the machine learns to?"),
                     tr("Carry the dials to another board, and see how well they play there."),
                     tr("Each flag is a game that you can still win. With dials, flags can come "
                        "back.")}));
        openReader(*text);
        return;
    }
    text->setHtml(
        rules +
        section(
            tr("How the machine learns"), story,
            {tr("It finds the box whose label matches the board, shakes out a bead, and makes the "
                "move that has that bead's colour and shape."),
             setup.rule == LearningRule()
                 ? tr("When it loses, the bead of its last move goes into the jar. If that is the "
                      "only bead in its box, the move before is blamed instead.")
                 : RuleWords::explain(setup.rule.kind()),
             tr("Each flag is a game that you can still win. A box that no game can reach any more "
                "shuts and shrinks."),
             words.phrase(Phrase::AboutTheMachine)}) +
        section(
            tr("Things to try"), {},
            {words.phrase(Phrase::WaysToMove),
             tr("Click a flag to hunt it: white arrows then show you that way to win."),
             tr("Click the robot to give it a name."),
             tr("Click while the machine moves to skip ahead, or choose View > Speed."),
             tr("Click a box or a bead in the jar to see why a bead went, and the learning curve "
                "to look back."),
             tr("Map shows all games as a tree. Click a flag there to see that way to win."),
             tr("In Game > Hands-on mode you do the machine's work yourself. Space does the next "
                "chore."),
             tr("Your games are kept by themselves, and are back when you start the program "
                "again.")}));
    openReader(*text);
}

void Help::showAbout(QWidget* parent) {
    QString words =
        tr("The matchbox learning machine that Martin Gardner described in 1962, after "
           "Donald Michie's MENACE.\n\nMade by the Hexapawn developers with Qt %1. "
           "The German, French and Spanish texts are model-translated.")
            .arg(QString::fromLatin1(qVersion())) +
        QStringLiteral("\n\n") +
        (Browser::current() != nullptr
             ? tr("Qt is copyright The Qt Company Ltd. and others. Its part for browsers is under "
                  "the GNU General Public License (GPL), version 3, and so is this page as a whole "
                  "when it is handed on. Ask whoever gave you the page for its source. All that "
                  "the page contains is listed below.")
             : tr("Qt is copyright The Qt Company Ltd. and others, and is used under the GNU "
                  "Lesser "
                  "General Public License (LGPL), version 3. On Windows, the folder \"licences\" "
                  "beside "
                  "the program has that licence and says where Qt's source is.")) +
        QStringLiteral("\n\n") +
        tr("The typeface Andika is copyright SIL International, and is used under the SIL Open "
           "Font License 1.1.");
    // Only the browser build has the first, since a single file has no folder of licences.
    for (const char* name : {":/web/contents.txt", ":/fonts/OFL.txt"}) {
        if (QFile licence(name); licence.open(QIODevice::ReadOnly)) {
            words += "\n\n" + QString::fromUtf8(licence.readAll());
        }
    }
    QTextBrowser* text = newReader(tr("About Hexapawn"), {46, 34}, parent);
    text->document()->addResource(QTextDocument::ImageResource, QUrl("icon"),
                                  parent->windowIcon().pixmap(72, 72));
    text->setHtml(
        "<h2 align='center'><img src='icon' width='72' height='72'><br>Hexapawn " HEXAPAWN_VERSION
        "</h2>" +
        Qt::convertFromPlainText(words, Qt::WhiteSpaceNormal));
    openReader(*text);
}

} // namespace hexapawn
