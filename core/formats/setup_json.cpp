#include "core/formats/setup_json.h"

#include "core/formats/keywords.h"
#include "core/formats/strict_json.h"

namespace hexapawn {

namespace {

template <typename Enum>
Enum keyword(const QJsonValue& value) {
    return Keywords::read<Enum>(StrictJson::string(value));
}

} // namespace

QJsonObject SetupJson::write(const Setup& setup) {
    const QStringList parts = Keywords::partsOf(setup);
    QJsonObject object{
        {"board", parts[0]}, {"side", parts[1]}, {"boxes", parts[2]}, {"rule", parts[3]}};
    if (const auto rewards = setup.rule.rewards()) {
        object["reward"] =
            QJsonObject{{"start", rewards->start}, {"win", rewards->win}, {"loss", rewards->loss}};
    }
    return object;
}

Setup SetupJson::read(const QJsonValue& value) {
    const QJsonObject object = StrictJson::object(value);
    Setup setup;
    setup.variant = member(object, "board", [](const QJsonValue& board) {
        return catalog::variantNamed(StrictJson::string(board));
    });
    setup.side = member(object, "side", [&](const QJsonValue& side) {
        return Keywords::readSide(*setup.variant, StrictJson::string(side));
    });
    setup.boxes = member(object, "boxes", keyword<BoxSet>);
    setup.rule = member(object, "rule", keyword<Rule>);
    if (setup.rule.rewards()) {
        setup.rule = {setup.rule.kind(), member(object, "reward", [](const QJsonValue& reward) {
                          const QJsonObject numbers = StrictJson::object(reward);
                          return Rewards{member(numbers, "start", numberFrom(1, Rewards::max)),
                                         member(numbers, "win", numberFrom(0, Rewards::max)),
                                         member(numbers, "loss", numberFrom(0, Rewards::max))};
                      })};
    }
    Keywords::check(setup);
    return setup;
}

} // namespace hexapawn
