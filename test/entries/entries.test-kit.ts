import { strToU8, zipSync, type Zippable, type ZipOptions } from "fflate";

type Content = string | Uint8Array;

export function zipOf(files: Record<string, Content | [Content, ZipOptions]>): Uint8Array {
  const members: Zippable = {};
  for (const [path, given] of Object.entries(files)) {
    const [content, options] = Array.isArray(given) ? given : [given, {}];
    members[path] = [typeof content === "string" ? strToU8(content) : content, options];
  }
  return zipSync(members);
}

export const JAVA_BOT = `package team.one;
import java.io.*;
// Grüße von José, with void main( in a comment
public class Bot {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    in.readLine();
    System.out.println("{\\"type\\":\\"ready\\"}");
    for (int turn = 0; in.readLine() != null; turn++)
      System.out.println("{\\"turn\\":" + turn + ",\\"orders\\":{}}");
  }
}
`;
