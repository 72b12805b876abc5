CREATE TABLE shipments (
    id bigint PRIMARY KEY,
    carrier_code text NOT NULL,
    phone text,
    weight_grams integer
);
ALTER TABLE shipments DROP COLUMN phone;
