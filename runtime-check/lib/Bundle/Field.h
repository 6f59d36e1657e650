// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Reads the values of a manifest, with errors that name the faulty one.

#ifndef CUDA_RUNTIME_CHECK_LIB_BUNDLE_FIELD_H
#define CUDA_RUNTIME_CHECK_LIB_BUNDLE_FIELD_H

#include "Support/Json.h"
#include "Support/Text.h"
#include "cuda-runtime-check/Bundle.h"
#include "cuda-runtime-check/Error.h"
#include <charconv>

namespace cudatidy::runtime {

/// Keeps sums of sizes and offsets clear of overflow.
constexpr int64_t MaxSize = INT64_MAX / 2;

/// A value in the manifest, which knows its own name for error messages.
class Field {
public:
  Field(const Json &Value, std::string Name)
      : Value(&Value), Name(std::move(Name)) {}

  [[noreturn]] void fail(const std::string &Why) const {
    throw Error((Name.empty() ? "the manifest" : Name) + " " + Why);
  }

  bool has(const char *Key) const {
    return as(Json::Object, "an object").find(Key);
  }

  Field operator[](const char *Key) const {
    if (!has(Key))
      fail(format("lacks \"%s\"", Key));
    return {*Value->find(Key), Name.empty() ? Key : Name + "." + Key};
  }

  std::vector<Field> elements() const {
    std::vector<Field> Elements;
    for (const Json &Element : as(Json::Array, "an array").elements())
      Elements.emplace_back(Element, Name + format("[%zu]", Elements.size()));
    return Elements;
  }

  std::string text() const { return as(Json::String, "a string").text(); }

  template <typename T> T number(const char *Wanted) const {
    const std::string &Digits = as(Json::Number, Wanted).text();
    const char *End = Digits.data() + Digits.size();
    T Parsed = 0;
    const std::from_chars_result Result =
        std::from_chars(Digits.data(), End, Parsed);
    if (Result.ec != std::errc() || Result.ptr != End)
      fail(format("must be %s, not %s", Wanted, Digits.c_str()));
    return Parsed;
  }

  Int integer(Int Least = INT64_MIN, Int Most = UINT64_MAX) const {
    const char *Wanted = "a 64-bit integer";
    const Int Parsed = Value->text()[0] == '-' ? Int(number<int64_t>(Wanted))
                                               : Int(number<uint64_t>(Wanted));
    if (Parsed < Least || Parsed > Most)
      fail("is out of range: " + Value->text());
    return Parsed;
  }

  int64_t size(int64_t Least = 0) const {
    return static_cast<int64_t>(integer(Least, MaxSize));
  }

  /// \name Members that may be left out.
  /// @{
  bool flag(const char *Key) const {
    return has(Key) &&
           (*this)[Key].as(Json::Boolean, "true or false").text() == "true";
  }
  int64_t sizeOrZero(const char *Key, int64_t Least = 0) const {
    return has(Key) ? (*this)[Key].size(Least) : 0;
  }
  std::vector<Field> list(const char *Key) const {
    return has(Key) ? (*this)[Key].elements() : std::vector<Field>();
  }
  /// @}

  /// The position of this string among \p Choices.
  size_t oneOf(std::initializer_list<std::string_view> Choices) const {
    std::string All;
    for (const std::string_view &Choice : Choices) {
      if (Choice == text())
        return &Choice - Choices.begin();
      All.append(All.empty() ? "" : ", ").append(Choice);
    }
    fail("is '" + text() + "', not one of " + All);
  }

private:
  const Json &as(Json::Kind Kind, const char *Wanted) const {
    if (Value->kind() != Kind)
      fail(format("must be %s", Wanted));
    return *Value;
  }

  const Json *Value;
  std::string Name;
};

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_LIB_BUNDLE_FIELD_H
