-- CreateIndex
CREATE INDEX "QueuedJob_name_claims_idx" ON "QueuedJob"("name", "claims");
