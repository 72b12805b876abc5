"""What spans the features: following Bee, running jobs, changing the ledger, erasing, Today, audit and the doctor."""
