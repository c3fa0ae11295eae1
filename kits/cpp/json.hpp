// Just enough JSON for Ergon's protocol, because a contest's build cannot download a library.
#pragma once
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

struct Json {
  enum Kind { Null, Bool, Number, Text, List, Object } kind = Null;
  double number = 0;
  std::string text;
  // An object's keys, in the order of its items.
  std::vector<std::string> keys;
  std::vector<Json> items;

  static Json of(Kind kind, double number = 0, std::string text = "") { return {kind, number, text, {}, {}}; }

  // Null where the key is missing.
  const Json& operator[](const std::string& key) const {
    static const Json missing;
    for (size_t i = 0; i < keys.size(); i++)
      if (keys[i] == key) return items[i];
    return missing;
  }

  // It trusts the text to be valid, as all of Ergon's is.
  static Json parse(const char*& at) {
    at += std::strspn(at, " ,:");
    if (*at == '"') return of(Text, 0, parse_text(++at));
    if (*at == '[' || *at == '{') {
      Json nest = of(*at++ == '[' ? List : Object);
      while (*at != ']' && *at != '}') {
        if (nest.kind == Object) nest.keys.push_back(parse(at).text);
        nest.items.push_back(parse(at));
      }
      at++;
      return nest;
    }
    const char* word = at;
    at += std::strcspn(at, ",]}");
    if (*word == 't' || *word == 'f') return of(Bool, *word == 't');
    return *word == 'n' || !*word ? Json{} : of(Number, std::strtod(word, nullptr));
  }

  std::string dump() const {
    if (kind == Null) return "null";
    if (kind == Bool) return number ? "true" : "false";
    if (kind == Number) return format("%.17g", number);
    if (kind == Text) return quoted(text);
    std::string out;
    for (size_t i = 0; i < items.size(); i++)
      out += (i ? "," : "") + (kind == Object ? quoted(keys[i]) + ":" : "") + items[i].dump();
    return kind == Object ? "{" + out + "}" : "[" + out + "]";
  }

 private:
  // Ergon writes \u only for control characters.
  static std::string parse_text(const char*& at) {
    static const char letters[] = "nrtbf\"\\/", meanings[] = "\n\r\t\b\f\"\\/";
    std::string text;
    for (; *at != '"'; at++) {
      if (*at != '\\') text += *at;
      else if (*++at != 'u') text += meanings[std::strchr(letters, *at) - letters];
      else text += char(std::strtol(std::string((at += 4) - 3, 4).c_str(), nullptr, 16));
    }
    at++;
    return text;
  }

  static std::string quoted(const std::string& text) {
    std::string out = "\"";
    for (unsigned char c : text) out += c < ' ' || c == '"' || c == '\\' ? format("\\u%04x", c) : std::string(1, c);
    return out + '"';
  }

  template <class Value>
  static std::string format(const char* pattern, Value value) {
    char buffer[32];
    std::snprintf(buffer, sizeof buffer, pattern, value);
    return buffer;
  }
};

// JSON as any of the game's types. Whatever is missing reads as its default.
template <class T>
T from_json(const Json& json) {
  T value{};
  if constexpr (std::is_same_v<T, Json>) value = json;
  else if constexpr (std::is_same_v<T, std::string>) value = json.text;
  else if constexpr (std::is_arithmetic_v<T>) value = T(json.number);
  else if constexpr (std::is_enum_v<T>) {
    static const auto names = names_of(value);
    for (size_t i = 0; i < names.size(); i++)
      if (names[i] == json.text) value = T(i);
  } else if constexpr (requires { typename T::mapped_type; }) {
    for (size_t i = 0; i < json.keys.size(); i++) value[json.keys[i]] = from_json<typename T::mapped_type>(json.items[i]);
  } else if constexpr (requires { typename T::iterator; }) {
    for (const Json& item : json.items) value.push_back(from_json<typename T::value_type>(item));
  } else if constexpr (requires { typename T::value_type; }) {
    if (json.kind != Json::Null) value = from_json<typename T::value_type>(json);
  } else {
    T::visit_fields(value, [&]<class Field>(const char* key, Field& field, bool) { field = from_json<Field>(json[key]); });
  }
  return value;
}

template <class T>
Json to_json(const T& value) {
  Json json = Json::of(Json::Object);
  [[maybe_unused]] auto add = [&](const std::string& key, const auto& field, bool is_optional) {
    Json item = to_json(field);
    if (is_optional && item.kind == Json::Null) return;
    json.keys.push_back(key);
    json.items.push_back(item);
  };
  if constexpr (std::is_same_v<T, Json>) json = value;
  else if constexpr (std::is_convertible_v<T, std::string>) json = Json::of(Json::Text, 0, value);
  else if constexpr (std::is_arithmetic_v<T>) json = Json::of(std::is_same_v<T, bool> ? Json::Bool : Json::Number, value);
  else if constexpr (std::is_enum_v<T>) json = to_json(names_of(value)[size_t(value)]);
  else if constexpr (requires { typename T::mapped_type; }) {
    for (const auto& [key, item] : value) add(key, item, false);
  } else if constexpr (requires { typename T::iterator; }) {
    json.kind = Json::List;
    for (const typename T::value_type& item : value) json.items.push_back(to_json(item));
  } else if constexpr (requires { typename T::value_type; }) json = value ? to_json(*value) : Json{};
  else T::visit_fields(value, add);
  return json;
}
