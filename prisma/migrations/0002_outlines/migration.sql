-- Rebuilt rather than altered, so that the new column comes before the long ones.
CREATE TABLE "NewCommit" (
    "code" TEXT NOT NULL REFERENCES "Room"("code") ON DELETE CASCADE ON UPDATE CASCADE,
    "sequence" INTEGER NOT NULL,
    "at" BIGINT NOT NULL,
    "format" INTEGER NOT NULL,
    "checkpoint" BOOLEAN NOT NULL,
    "firstEntry" INTEGER,
    "outline" TEXT,
    "change" TEXT NOT NULL,
    "entries" TEXT,
    PRIMARY KEY ("code", "sequence")
);

INSERT INTO "NewCommit" ("code", "sequence", "at", "format", "checkpoint", "firstEntry", "change", "entries")
SELECT "code", "sequence", "at", "format", "checkpoint", "firstEntry", "change", "entries" FROM "Commit";

DROP TABLE "Commit";
ALTER TABLE "NewCommit" RENAME TO "Commit";
