#include "core/formats/link.h"

#include "core/formats/keywords.h"
#include "core/formats/machine_code.h"
#include "core/formats/setup_json.h"
#include "core/formats/strict_json.h"

#include <QUrlQuery>

namespace hexapawn {
namespace {

QStringList destinationWords() {
    return {"machine",     "two-people", "duel",    "class",
            "experiments", "workshop",   "lessons", "exhibit"};
}

QStringList topicWords() {
    return {"teacher", "rule", "boxes", "game", "running-out"};
}

QStringList inquiryWords() {
    return {"too-many-boxes", "generalising", "one-opening", "not-perfect"};
}

bool readSwitch(const QString& word) {
    return Keywords::find(word, GameOption::offAndOn()) == 1;
}

QStringList rewardKeys() {
    return {"start", "win", "draw", "loss"};
}

/// `start` is taken, by the beads that a machine starts with.
QString linkKeyOf(const QString& option) {
    return option == u"start" ? QStringLiteral("pawns") : option;
}

/// The keys and values that have not been used yet.
class LinkParts {
public:
    explicit LinkParts(const QString& fragment) {
        for (const auto& [key, value] : QUrlQuery(fragment).queryItems(QUrl::FullyDecoded)) {
            if (m_parts.contains(key.toLower())) {
                throw Refusal(Link::tr("%1 is given twice").arg(inQuotes(key)));
            }
            if (!key.isEmpty() || !value.isEmpty()) {
                m_parts[key.toLower()] = value;
            }
        }
    }

    [[nodiscard]] qsizetype size() const { return m_parts.size(); }

    /// Sets `target` if the link has that key.
    void take(const QString& key, auto& target, const auto& read) {
        try {
            if (m_parts.contains(key)) {
                target = read(m_parts.take(key));
            }
        } catch (const Refusal& refusal) {
            throw refusal.at(key);
        }
    }

    void refuseTheRest() const {
        if (!m_parts.isEmpty()) {
            throw Refusal(
                Link::tr("%1 means nothing in this link").arg(inQuotes(m_parts.firstKey())));
        }
    }

private:
    QMap<QString, QString> m_parts;
};

auto numberInText(std::uint64_t least, std::uint64_t most) {
    return [=](const QString& text) {
        bool isNumber = false;
        const std::uint64_t number = text.toULongLong(&isNumber);
        if (!isNumber || number < least || number > most) {
            throw Refusal(Keywords::tr("%1 is not a whole number from %2 to %3")
                              .arg(inQuotes(text), QString::number(least), QString::number(most)));
        }
        return number;
    };
}

auto intInText(int least, int most) {
    return [=](const QString& text) { return static_cast<int>(numberInText(least, most)(text)); };
}

template <typename Enum>
auto oneOf(QStringList words) {
    return [words = std::move(words)](const QString& word) {
        return static_cast<Enum>(Keywords::find(word, words));
    };
}

/// Empty for none.
template <typename Enum>
QString wordFor(std::optional<Enum> value, const QStringList& words) {
    return value ? words.at(static_cast<int>(*value)) : QString();
}

/// What the link leaves out is as usual for its game.
Setup takeSetup(LinkParts& parts) {
    const Family* family = catalog::families().front();
    parts.take("game", family, [](const QString& word) { return &Keywords::readFamily(word); });
    Choices choices;
    for (const GameOption& option : family->allOptions()) {
        std::optional<QString> choice;
        parts.take(linkKeyOf(option.key), choice,
                   [&](const QString& word) { return Keywords::readChoice(option, word); });
        if (choice) {
            choices[option.key] = *choice;
        }
    }
    const Variant* variant = family->variant(family->changed({}, choices));
    Side side = family->usualSide;
    parts.take("side", side,
               [&](const QString& word) { return Keywords::readSide(*variant, word); });

    LearnerKind learner = LearnerKind::Boxes;
    parts.take("learner", learner, Keywords::read<LearnerKind>);
    if (learner == LearnerKind::Dials) {
        Keywords::checkPlayable(*variant);
        return Setup{variant, side}.with(learner);
    }
    LearningRule rule = LearningRule::usualFor(*family);
    parts.take("rule", rule, Keywords::read<Rule>);
    Rewards rewards = Rewards::usualFor(*family);
    if (rule.changesEveryBox()) {
        parts.take("start", rewards.start, Keywords::readStartingBeads);
        parts.take("win", rewards.win, intInText(0, Rewards::max));
        parts.take("loss", rewards.loss, intInText(0, Rewards::max));
        if (variant->graph().hasDraws()) {
            parts.take("draw", rewards.draw, intInText(0, Rewards::max));
        }
    }
    Setup setup = Setup::of(variant, side, {rule.kind(), rewards});
    parts.take("boxes", setup.boxes, Keywords::read<BoxSet>);
    Keywords::check(setup);
    return setup;
}

QStringList partsOfSetup(const Setup& setup) {
    const QJsonObject members = SetupJson::write(setup);
    const QJsonObject numbers = members["reward"].toObject();
    QStringList parts{"game=" + setup.variant->family().keyword};
    const Choices choices = setup.variant->choices();
    for (const QString& key : choices.keys()) {
        parts << linkKeyOf(key) + u'=' + QUrl::toPercentEncoding(choices[key], "/,");
    }
    for (const char* key : {"side", "learner", "boxes", "rule"}) {
        if (members.contains(key)) {
            parts << key + ('=' + members[key].toString());
        }
    }
    for (const QString& key : rewardKeys()) {
        if (numbers.contains(key)) {
            parts << key + u'=' +
                         (key == u"start" ? Keywords::of(setup.rule.rewards()->start)
                                          : QString::number(numbers[key].toInt()));
        }
    }
    return parts;
}

} // namespace

std::optional<Link::Destination> Link::leadsTo() const {
    if (question || exitQuestionsOf || showsComparison) {
        return Destination::Lessons;
    }
    return experiment ? Destination::Experiments : destination;
}

Link Link::read(const QString& fragment) {
    constexpr int roomForTheRest = 500;
    if (fragment.size() > MachineCode::longest + roomForTheRest) {
        throw Refusal(tr("the link is too long: a machine in a link has at most %L1 characters")
                          .arg(MachineCode::longest));
    }
    LinkParts parts(fragment);
    int found = version;
    parts.take("v", found, intInText(1, std::numeric_limits<int>::max()));
    if (found > version) {
        throw Refusal(
            tr("the link has format version %1 and needs a newer Hexapawn; this one reads "
               "up to version %2")
                .arg(found)
                .arg(version));
    }

    Link link;
    parts.take("robot", link.code, [](const QString& text) {
        if (!MachineCode::occursIn(text)) {
            throw Refusal(
                tr("%1 is not the code of a machine; the link may be cut off").arg(inQuotes(text)));
        }
        return text;
    });
    parts.take("lang", link.language, [](const QString& text) { return text; });
    parts.take("page", link.destination, oneOf<Destination>(destinationWords()));
    parts.take("experiment", link.experiment, oneOf<RaceTopic>(topicWords()));
    parts.take("question", link.question, oneOf<Inquiry>(inquiryWords()));
    parts.take("exit-questions", link.exitQuestionsOf, intInText(1, lessons));
    parts.take("comparison", link.showsComparison, readSwitch);
    parts.take("hands-on", link.isHandsOn, readSwitch);
    parts.take("seed", link.seed, numberInText(0, UINT64_MAX));
    if (link.destination == Destination::Exhibit) {
        parts.take("offer", link.offered, Keywords::readFamilies);
        parts.take("idle", link.idleSeconds, intInText(1, mostIdleSeconds));
        parts.take("sound", link.hasSound, readSwitch);
    }
    // A machine has its own.
    if (link.code.isEmpty() && parts.size() > 0) {
        link.setup = takeSetup(parts);
    }
    parts.refuseTheRest();
    return link;
}

QString Link::fragment() const {
    QStringList parts{"v=" + QString::number(version)};
    if (setup) {
        parts << partsOfSetup(*setup);
    }
    const auto add = [&](const char* key, const QString& value) {
        if (!value.isEmpty()) {
            parts << key + ('=' + value);
        }
    };
    add("lang", language);
    add("page", wordFor(destination, destinationWords()));
    add("experiment", wordFor(experiment, topicWords()));
    add("question", wordFor(question, inquiryWords()));
    add("exit-questions", exitQuestionsOf ? QString::number(*exitQuestionsOf) : QString());
    add("comparison", showsComparison ? QStringLiteral("on") : QString());
    add("hands-on", isHandsOn ? GameOption::offAndOn().at(*isHandsOn ? 1 : 0) : QString());
    add("seed", seed ? QString::number(*seed) : QString());
    add("idle", idleSeconds ? QString::number(*idleSeconds) : QString());
    add("sound", hasSound ? "on" : "");
    QStringList games;
    std::ranges::transform(offered, std::back_inserter(games), &Family::keyword);
    add("offer", offered == catalog::families() ? QString() : games.join(u','));
    add("robot", code);
    return parts.join(u'&');
}

QString Link::from(const QUrl& page) const {
    return page.adjusted(QUrl::RemoveFragment | QUrl::RemoveUserInfo).toString(QUrl::FullyEncoded) +
           u'#' + fragment();
}

} // namespace hexapawn
