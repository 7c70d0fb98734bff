//! Tells which table each page of a damaged file belongs to. All that it knows of the tables comes from a new store.

use std::collections::HashSet;

use rusqlite::{Connection, params_from_iter, types::Value};

use super::pages::{Node, Pages, Row};

struct Column {
    name: String,
    declared: String,
    /// An `INTEGER PRIMARY KEY`, which a row holds as NULL.
    is_rowid: bool,
    is_required: bool,
}

impl Column {
    fn accepts(&self, value: &Value) -> bool {
        match value {
            Value::Null => !self.is_required,
            _ if self.declared.is_empty() => true,
            Value::Integer(_) | Value::Real(_) => self.declared != "TEXT" && !self.is_rowid,
            Value::Text(_) => self.declared == "TEXT",
            Value::Blob(_) => self.declared == "BLOB",
        }
    }
}

/// A table or an index.
pub struct Tree {
    pub name: String,
    /// Indexes and SQLite's own tables are only told apart from the rest, and then made anew.
    pub is_copied: bool,
    has_rowids: bool,
    /// In the order in which a row holds them.
    columns: Vec<Column>,
    root: usize,
    pages: Vec<usize>,
    /// Whether the way to some of its pages is lost.
    is_broken: bool,
}

impl Tree {
    fn describe(model: &Connection, name: String, table: &str, root: u32) -> rusqlite::Result<Self> {
        let has_rowids: bool =
            model.query_row("SELECT count(*) = 0 FROM pragma_index_xinfo(?)", [&name], |row| row.get(0))?;
        let query = if has_rowids {
            "SELECT name, upper(type), \"notnull\" AND dflt_value ISNULL,
             pk AND upper(type) = 'INTEGER' AND (SELECT max(pk) FROM pragma_table_info(?2)) = 1 FROM pragma_table_info(?1)"
        } else {
            "SELECT ifnull(own.name, ''), upper(ifnull(type, iif(own.cid = -1, 'INTEGER', ''))),
             ifnull(\"notnull\" AND dflt_value ISNULL, own.cid = -1), 0
             FROM pragma_index_xinfo(?1) AS own LEFT JOIN pragma_table_info(?2) USING (cid) ORDER BY seqno"
        };
        let column = |row: &rusqlite::Row| {
            let (is_required, is_rowid): (bool, bool) = (row.get(2)?, row.get(3)?);
            Ok(Column { name: row.get(0)?, declared: row.get(1)?, is_rowid, is_required: is_required && !is_rowid })
        };
        let columns = model.prepare(query)?.query_map([&name, table], column)?.collect::<Result<_, _>>()?;
        let is_copied = name == table && !name.starts_with("sqlite_");
        Ok(Self { name, is_copied, has_rowids, columns, root: root as usize, pages: Vec::new(), is_broken: false })
    }

    /// A row from before a migration lacks the columns that it added.
    fn accepts(&self, row: &Row) -> bool {
        self.columns.split_at_checked(row.values.len()).is_some_and(|(present, absent)| {
            present.iter().zip(&row.values).all(|(column, value)| column.accepts(value))
                && absent.iter().all(|column| !column.is_required)
        })
    }

    fn could_own(&self, node: &Node) -> bool {
        let accepted = node.rows.iter().filter(|row| self.accepts(row)).count();
        node.has_rowids == self.has_rowids && (accepted > 0 || node.rows.is_empty())
    }

    /// Takes the pages that can still be reached from the root.
    fn walk(&mut self, file: &Pages, taken: &mut HashSet<usize>) {
        let (mut waiting, mut seen) = (vec![self.root], HashSet::new());
        while let Some(page) = waiting.pop() {
            let is_open = seen.insert(page) && !taken.contains(&page);
            let Some(node) = is_open.then(|| file.node(page)).flatten().filter(|node| self.could_own(node)) else {
                self.is_broken = true;
                continue;
            };
            if !node.rows.is_empty() {
                taken.insert(page);
                self.pages.push(page);
            }
            waiting.extend(node.children.iter().rev());
        }
    }

    fn rows<'a>(&'a self, file: &'a Pages) -> impl Iterator<Item = Row> + 'a {
        let nodes = self.pages.iter().filter_map(|&page| file.node(page));
        nodes.flat_map(|node| node.rows).filter(|row| (1..=self.columns.len()).contains(&row.values.len()))
    }

    /// Inserts every row that the table's constraints allow.
    pub fn copy(&self, file: &Pages, target: &Connection) -> rusqlite::Result<()> {
        for Row { rowid, values } in self.rows(file) {
            let columns = &self.columns[..values.len()];
            let names: Vec<String> = columns.iter().map(|column| format!("\"{}\"", column.name)).collect();
            let marks = vec!["?"; names.len()].join(",");
            let insert = format!("INSERT OR IGNORE INTO \"{}\" ({}) VALUES ({marks})", self.name, names.join(","));
            let values =
                columns.iter().zip(values).map(|(column, value)| if column.is_rowid { rowid.into() } else { value });
            match target.prepare_cached(&insert)?.execute(params_from_iter(values)) {
                Err(error) if error.sqlite_error_code() != Some(rusqlite::ErrorCode::ConstraintViolation) => {
                    return Err(error);
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// The trees of the empty store `model` in the order of their making, each with its pages in `file`.
pub fn find(file: &Pages, model: &Connection) -> rusqlite::Result<Vec<Tree>> {
    let mut taken = HashSet::new();
    let mut schema = Tree::describe(model, "sqlite_schema".to_owned(), "sqlite_schema", 1)?;
    schema.walk(file, &mut taken);
    let entries: Vec<Row> = schema.rows(file).collect();

    let mut list =
        model.prepare("SELECT name, tbl_name, rootpage FROM sqlite_schema WHERE rootpage > 0 ORDER BY rowid")?;
    let trees = list.query_map([], |row| Tree::describe(model, row.get(0)?, row.get_ref(1)?.as_str()?, row.get(2)?))?;
    let mut trees = trees.collect::<Result<Vec<_>, _>>()?;
    let mut unlisted = Vec::new();
    for tree in &mut trees {
        let stated = entries.iter().find_map(|entry| match &entry.values[..] {
            [_, Value::Text(name), _, Value::Integer(root), ..] if *name == tree.name => usize::try_from(*root).ok(),
            _ => None,
        });
        match stated {
            Some(root) => {
                tree.root = root;
                tree.walk(file, &mut taken);
            }
            None => unlisted.push(tree),
        }
    }
    taken.extend(file.free());
    // Where the schema is lost, the root is most likely where a new store has it.
    unlisted.into_iter().for_each(|tree| tree.walk(file, &mut taken));

    trees.push(schema);
    for page in (1..=file.count()).filter(|page| !taken.contains(page)) {
        let Some(node) = file.node(page).filter(|node| !node.rows.is_empty()) else { continue };
        let mut owners: Vec<&mut Tree> = trees.iter_mut().filter(|tree| tree.could_own(&node)).collect();
        // Two tables may have rows of one shape.
        if owners.len() > 1 {
            owners.retain(|tree| tree.is_broken);
        }
        if let [only] = &mut owners[..] {
            only.pages.push(page);
        }
    }
    Ok(trees)
}
