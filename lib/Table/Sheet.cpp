// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Sheet.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace cudatidy {

Expected<std::vector<SheetRow>> splitSheet(StringRef Text, char Separator) {
  std::vector<SheetRow> Rows = {{1, {""}}};
  unsigned Line = 1;
  for (bool Quoted = false; !Text.empty() || Quoted;) {
    if (Text.empty())
      return createStringError("line " + Twine(Rows.back().Line) +
                               ": a quote is never closed");
    std::string &Field = Rows.back().Fields.back();
    if (Quoted && Text.consume_front("\"\"")) {
      Field += '"';
    } else if ((Quoted || StringRef(Field).trim().empty()) &&
               Text.consume_front("\"")) {
      Quoted = !Quoted;
    } else if (Text.consume_front("\r\n") || Text.consume_front("\n") ||
               Text.consume_front("\r")) {
      ++Line;
      if (!Quoted)
        Rows.push_back({Line, {""}});
    } else if (!Quoted && Text.consume_front({&Separator, 1})) {
      Rows.back().Fields.emplace_back();
    } else if (Text.consume_front("\xC2\xA0")) {
      Field += ' ';
    } else {
      Field += Text.front();
      Text = Text.drop_front();
    }
  }
  for (SheetRow &Row : Rows)
    for (std::string &Field : Row.Fields)
      Field = StringRef(Field).trim().str();
  erase_if(Rows, [](const SheetRow &Row) {
    return all_of(Row.Fields, std::mem_fn(&std::string::empty));
  });
  return Rows;
}

} // namespace cudatidy
