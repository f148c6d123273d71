import Database
import Domain
import Services

struct SQLInventories: InventoryRepository {
    let database: any Connection
    let owner: LifterID

    func inventory(in unit: WeightUnit) throws -> PlateInventory? {
        let mine: SQL = "WHERE lifter_id = \(owner) AND unit = \(unit)"
        guard let bar = try database.one("SELECT weight, unit FROM bars \(mine)", { try $0.nextWeight() }) ?? nil else {
            return nil
        }
        let stock = try database.all("SELECT weight, unit, pairs FROM plates \(mine)") { row in
            try row.nextWeight().flatMap { PlateStock(weight: $0, pairs: try row.next()) }
        }
        return PlateInventory(bar: bar, stock: stock.compactMap(\.self))
    }

    func save(_ inventory: PlateInventory) throws {
        try database.run(
            """
            INSERT INTO bars (lifter_id, unit, weight) VALUES (\(owner), \(inventory.unit), \(inventory.bar.thousandths))
            ON CONFLICT (lifter_id, unit) DO UPDATE SET weight = excluded.weight
            """)
        try database.run("DELETE FROM plates WHERE lifter_id = \(owner) AND unit = \(inventory.unit)")
        for plate in inventory.stock {
            try database.run(
                """
                INSERT INTO plates (lifter_id, unit, weight, pairs)
                VALUES (\(owner), \(inventory.unit), \(plate.weight.thousandths), \(plate.pairs))
                """)
        }
    }
}
