import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.*;

/** Just enough JSON for Ergon's protocol, because a contest's build cannot download a library. */
final class Json {
  /** A field's or a constant's name in JSON, where that is not its own. */
  @Retention(RetentionPolicy.RUNTIME)
  @interface Key {
    String value();
  }

  /** The field is left out when it is null. */
  @Retention(RetentionPolicy.RUNTIME)
  @interface Optional {}

  private final String input;
  private int at;

  private Json(String input) {
    this.input = input;
  }

  /** Gives a Map, List, String, Double, Boolean or null. It trusts the text to be valid. */
  static Object parse(String text) {
    return new Json(text).value();
  }

  private Object value() {
    while (" ,:".indexOf(input.charAt(at)) >= 0) at++;
    if (skip('"')) return text();
    if (skip('[')) {
      List<Object> items = new ArrayList<>();
      while (!skip(']')) items.add(value());
      return items;
    }
    if (skip('{')) {
      Map<Object, Object> entries = new LinkedHashMap<>();
      while (!skip('}')) entries.put(value(), value());
      return entries;
    }
    int start = at;
    while (",]}".indexOf(input.charAt(at)) < 0) at++;
    String word = input.substring(start, at);
    if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
    return word.equals("null") ? null : Double.valueOf(word);
  }

  private String text() {
    StringBuilder text = new StringBuilder();
    while (!skip('"')) {
      if (!skip('\\')) text.append(input.charAt(at++));
      else if (skip('u')) text.append((char) Integer.parseInt(input, at, at += 4, 16));
      else text.append("\n\r\t\b\f\"\\/".charAt("nrtbf\"\\/".indexOf(input.charAt(at++))));
    }
    return text.toString();
  }

  private boolean skip(char expected) {
    if (input.charAt(at) != expected) return false;
    at++;
    return true;
  }

  /** Parsed JSON as one of the game's types. A field that is missing keeps its default. */
  static <T> T convert(Object json, Class<T> type) {
    try {
      return type.cast(read(json, type));
    } catch (ReflectiveOperationException error) {
      throw new IllegalStateException(error);
    }
  }

  private static Object read(Object json, Type type) throws ReflectiveOperationException {
    if (type == Object.class) return json;
    if (type instanceof ParameterizedType generic) return readAll(json, generic.getActualTypeArguments());
    Class<?> target = (Class<?>) type;
    if (json instanceof Double number && (target == long.class || target == Long.class)) return number.longValue();
    if (target.isEnum()) {
      for (Field constant : target.getFields()) if (keyOf(constant).equals(json)) return constant.get(null);
      return null;
    }
    if (!(json instanceof Map<?, ?> entries)) return json;
    Object object = target.getDeclaredConstructor().newInstance();
    for (Field field : target.getDeclaredFields()) {
      Object value = read(entries.get(keyOf(field)), field.getGenericType());
      // An optional list that is missing stays missing, should the state be sent back.
      if (value != null || field.isAnnotationPresent(Optional.class)) field.set(object, value);
    }
    return object;
  }

  private static Object readAll(Object json, Type[] types) throws ReflectiveOperationException {
    Type item = types[types.length - 1];
    if (json instanceof List<?> items) {
      List<Object> list = new ArrayList<>();
      for (Object each : items) list.add(read(each, item));
      return list;
    }
    if (!(json instanceof Map<?, ?> entries)) return null;
    Map<Object, Object> map = new LinkedHashMap<>();
    for (var entry : entries.entrySet()) map.put(entry.getKey(), read(entry.getValue(), item));
    return map;
  }

  static String write(Object value) {
    if (value == null || value instanceof Number || value instanceof Boolean) return String.valueOf(value);
    if (value instanceof String text) return quoted(text);
    if (value instanceof List<?> items) {
      StringJoiner list = new StringJoiner(",", "[", "]");
      for (Object item : items) list.add(write(item));
      return list.toString();
    }
    try {
      if (value instanceof Enum<?> constant) return quoted(keyOf(value.getClass().getField(constant.name())));
      StringJoiner object = new StringJoiner(",", "{", "}");
      Map<?, ?> entries = value instanceof Map<?, ?> map ? map : entriesOf(value);
      entries.forEach((key, item) -> object.add(write(key) + ":" + write(item)));
      return object.toString();
    } catch (ReflectiveOperationException error) {
      throw new IllegalStateException(error);
    }
  }

  private static Map<String, Object> entriesOf(Object object) throws IllegalAccessException {
    Map<String, Object> entries = new LinkedHashMap<>();
    for (Field field : object.getClass().getDeclaredFields()) {
      Object value = field.get(object);
      if (value != null || !field.isAnnotationPresent(Optional.class)) entries.put(keyOf(field), value);
    }
    return entries;
  }

  private static String keyOf(Field field) {
    Key key = field.getAnnotation(Key.class);
    return key == null ? field.getName() : key.value();
  }

  private static String quoted(String text) {
    StringBuilder out = new StringBuilder("\"");
    for (char c : text.toCharArray()) {
      if (c < ' ' || c > '~' || c == '"' || c == '\\') out.append(String.format("\\u%04x", (int) c));
      else out.append(c);
    }
    return out.append('"').toString();
  }
}
