"""Changes that span several tables. Each runs inside one `Database.write`, so it happens whole or not at all."""
