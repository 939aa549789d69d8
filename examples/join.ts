// Sales per country, by joining two CSV files. Orders of unknown customers are kept.
// Usage: rdd run join.ts -- [ORDERS CUSTOMERS]
import { fileURLToPath } from "node:url";
import { SparkContext } from "@rdd-ts/core";

const [
  ordersPath = fileURLToPath(new URL("data/orders.csv", import.meta.url)),
  customersPath = fileURLToPath(new URL("data/customers.csv", import.meta.url)),
] = process.argv.slice(2);
const sc = new SparkContext({ appName: "join" });

const amounts = sc
  .csvFile(ordersPath, { columns: { amount: "number" } })
  .map((order) => [order.customer, order.amount]);
const countries = sc.csvFile(customersPath).map((customer) => [customer.id, customer.country]);

const sales = await amounts
  .leftOuterJoin(countries)
  .map(([, [amount, country]]) => [country ?? "unknown", amount])
  .reduceByKey((a, b) => a + b)
  .sortBy(([, total]) => total, false)
  .collect();

for (const [country, total] of sales) console.log(`${country}: ${total.toFixed(2)}`);
