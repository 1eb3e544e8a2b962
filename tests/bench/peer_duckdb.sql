-- The 25 heaviest functions of the table of 9 builds at the variable `path`, as a user would query them.
-- After the empty cell before the first bar come the name, the module, the coverages and the times.
WITH times AS (
    SELECT regexp_replace(column01, '\(.*', '') AS name,
           sum(try_cast(column12 AS DOUBLE)) AS b0,
           sum(try_cast(column13 AS DOUBLE)) AS b1,
           sum(try_cast(column14 AS DOUBLE)) AS b2,
           sum(try_cast(column15 AS DOUBLE)) AS b3,
           sum(try_cast(column16 AS DOUBLE)) AS b4,
           sum(try_cast(column17 AS DOUBLE)) AS b5,
           sum(try_cast(column18 AS DOUBLE)) AS b6,
           sum(try_cast(column19 AS DOUBLE)) AS b7,
           sum(try_cast(column20 AS DOUBLE)) AS b8
    FROM read_csv(getvariable('path'), delim = '|', skip = 4, header = false, all_varchar = true, quote = '')
    GROUP BY name
)
SELECT * FROM times ORDER BY greatest(b0, b1, b2, b3, b4, b5, b6, b7, b8) DESC LIMIT 25;
