export { csvOf, type CsvCell } from "../../files/csv.ts";
