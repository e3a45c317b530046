-- Written by Forbrug 0.1.0, and never edited. README.md says what it holds.

INSERT INTO "Setting" ("name", "value") VALUES
('secret-proof', 'ectgjBbhs3Mvfne_-quWUjCTkYqk0ZcvLCi9UMy6550'),
('owner-claimed', '');

INSERT INTO "User" ("id", "email", "passwordHash", "loginEpoch", "language", "createdAt") VALUES
('383039e6-5954-425a-982c-4733acff694f', 'owner@example.com', 'scrypt$32768$8$3$d3efcecb5663dd3ede822488aa7d18a0$e5ccf0483817798b4be06f7a60cac5c1fd99a9c4a8334b4680d4d68d369c66c3', 0, NULL, '2026-10-01T09:00:00.000+00:00'),
('17de8718-eb09-445a-970a-5ea1e137021a', 'viewer@example.com', 'scrypt$32768$8$3$10b8f8a3a25b06c1bc02afedae9f9ede$acd6252b442096ad33142dc572e94dbbec22b0108d2f35c8ba51c39c907a4706', 0, NULL, '2026-10-01T09:00:00.000+00:00');

INSERT INTO "Account" ("id", "name", "isDemo", "demoScenario", "budgetMode", "capMicros", "alertSettings", "ledgerVersion", "createdAt") VALUES
('63f1631f-61ff-460b-8844-f7771aa54cbd', 'Webshop', FALSE, NULL, 'cap_dkk', 1000000, NULL, 1021, '2026-10-01T09:00:00.000+00:00'),
('9820440f-f958-4229-9520-8f4bd78ef0df', 'Corrected', FALSE, NULL, 'cap_dkk', 10100000, NULL, 559, '2026-10-01T09:00:00.000+00:00'),
('b0d0afe8-0f0f-4725-a916-3e1f3f0e6056', 'Late', FALSE, NULL, 'cap_dkk', 150000, NULL, 46, '2026-10-01T09:00:00.000+00:00'),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', 'Hobby', FALSE, NULL, 'none', NULL, NULL, 231, '2026-10-01T09:00:00.000+00:00'),
('f1d8d7f8-0393-4a79-aeab-88397f687ef6', 'Named', FALSE, NULL, 'none', NULL, NULL, 384, '2026-10-01T09:00:00.000+00:00'),
('581d2dc3-49bf-46ff-ade6-03b4c0303afb', 'Keyless', FALSE, NULL, 'none', NULL, NULL, 1, '2026-10-01T09:00:00.000+00:00');

INSERT INTO "Membership" ("userId", "accountId", "role", "alertsSeenAt") VALUES
('383039e6-5954-425a-982c-4733acff694f', '63f1631f-61ff-460b-8844-f7771aa54cbd', 'owner', NULL),
('17de8718-eb09-445a-970a-5ea1e137021a', '63f1631f-61ff-460b-8844-f7771aa54cbd', 'viewer', NULL),
('383039e6-5954-425a-982c-4733acff694f', '9820440f-f958-4229-9520-8f4bd78ef0df', 'owner', NULL),
('383039e6-5954-425a-982c-4733acff694f', 'b0d0afe8-0f0f-4725-a916-3e1f3f0e6056', 'owner', NULL),
('383039e6-5954-425a-982c-4733acff694f', '606e0be4-e0a6-47e6-862a-3ccba13015f0', 'owner', NULL),
('383039e6-5954-425a-982c-4733acff694f', 'f1d8d7f8-0393-4a79-aeab-88397f687ef6', 'owner', NULL),
('383039e6-5954-425a-982c-4733acff694f', '581d2dc3-49bf-46ff-ade6-03b4c0303afb', 'owner', NULL);

INSERT INTO "Change" ("accountId", "at", "userEmail", "kind", "detail") VALUES
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-10-01T09:00:00.000+00:00', 'owner@example.com', 'api_token_issued', '{"name":"Script"}'),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-10-01T09:00:00.000+00:00', 'owner@example.com', 'invited', '{"role":"viewer"}'),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-10-01T09:00:00.000+00:00', 'viewer@example.com', 'member_joined', '{"name":"viewer@example.com","role":"viewer"}'),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-10-01T09:00:00.000+00:00', 'owner@example.com', 'channel_added', '{"name":"127.0.0.1:9"}'),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-10-20T10:00:01.000+00:00', 'owner@example.com', 'integration_added', '{"name":"Checkout"}'),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-10-25T10:00:00.000+00:00', 'owner@example.com', 'overage_corrected', '{"fromDkk":"0.50","toDkk":"5.00"}'),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-10-26T10:00:00.000+00:00', 'owner@example.com', 'budget_set', '{"mode":"cap_dkk","capDkk":"1.00"}'),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-12T10:00:01.000+00:00', 'owner@example.com', 'integration_added', '{"name":"Old import"}'),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-12T10:00:01.000+00:00', 'owner@example.com', 'integration_removed', '{"name":"Old import"}'),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-13T10:00:01.000+00:00', 'owner@example.com', 'integration_added', '{"name":"Import"}'),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-13T10:00:01.000+00:00', 'owner@example.com', 'batch_set', '{"name":"Import","value":true}'),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-13T10:00:01.000+00:00', 'owner@example.com', 'monthlyLimit_set', '{"name":"Import","value":100}'),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-15T10:00:01.000+00:00', 'owner@example.com', 'integration_added', '{"name":"CRM"}'),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-16T10:00:00.000+00:00', 'owner@example.com', 'key_replaced', '{"name":"CRM"}'),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-16T10:00:00.000+00:00', 'owner@example.com', 'token_issued', '{"name":"Checkout"}'),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-16T10:00:00.000+00:00', 'owner@example.com', 'token_revoked', '{"name":"Checkout"}'),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-16T10:00:01.000+00:00', 'owner@example.com', 'token_issued', '{"name":"Checkout"}'),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-10-01T09:00:00.000+00:00', 'owner@example.com', 'api_token_issued', '{"name":"Script"}'),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-10-20T10:00:01.000+00:00', 'owner@example.com', 'integration_added', '{"name":"Warehouse"}'),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-10-20T10:00:01.000+00:00', 'owner@example.com', 'terms', '{"from":{"plan":"basis","planKnown":true,"apiQuota":{"calls":60000,"fromHeaders":true},"mcpQuota":{"calls":5000,"fromHeaders":false},"feeDkk":"89.00","apiPriceDkk":"0.001","mcpPriceDkk":"0.05"},"to":{"plan":"basis","planKnown":true,"apiQuota":{"calls":60000,"fromHeaders":true},"mcpQuota":{"calls":5000,"fromHeaders":false},"feeDkk":"79.00","apiPriceDkk":"0.002","mcpPriceDkk":"0.05"}}'),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-10-22T10:00:00.000+00:00', 'owner@example.com', 'overage_corrected', '{"fromDkk":"0.60","toDkk":"0.25"}'),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-11-10T10:00:01.000+00:00', 'owner@example.com', 'integration_added', '{"name":"Labels"}'),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-11-10T10:00:01.000+00:00', 'owner@example.com', 'budget_set', '{"mode":"cap_dkk","capDkk":"10.10"}'),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-11-10T10:00:01.000+00:00', 'owner@example.com', 'overage_corrected', '{"fromDkk":"0.06","toDkk":"10.00"}'),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-11-11T10:00:00.000+00:00', 'owner@example.com', 'terms', '{"from":{"plan":"basis","planKnown":true,"apiQuota":{"calls":60000,"fromHeaders":true},"mcpQuota":{"calls":5000,"fromHeaders":false},"feeDkk":"79.00","apiPriceDkk":"0.002","mcpPriceDkk":"0.05"},"to":{"plan":"basis","planKnown":true,"apiQuota":{"calls":60000,"fromHeaders":true},"mcpQuota":{"calls":5000,"fromHeaders":false},"feeDkk":"79.00","apiPriceDkk":"0.0015","mcpPriceDkk":"0.04"}}'),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-11-11T10:00:00.000+00:00', 'owner@example.com', 'cap_raised', '{"capDkk":"10.50","month":"2026-11"}'),
('b0d0afe8-0f0f-4725-a916-3e1f3f0e6056', '2026-10-01T09:00:00.000+00:00', 'owner@example.com', 'api_token_issued', '{"name":"Script"}'),
('b0d0afe8-0f0f-4725-a916-3e1f3f0e6056', '2026-11-18T10:00:01.000+00:00', 'owner@example.com', 'integration_added', '{"name":"Booking"}'),
('b0d0afe8-0f0f-4725-a916-3e1f3f0e6056', '2026-11-18T10:00:01.000+00:00', 'owner@example.com', 'budget_set', '{"mode":"cap_dkk","capDkk":"0.15"}'),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', '2026-10-01T09:00:00.000+00:00', 'owner@example.com', 'api_token_issued', '{"name":"Script"}'),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', '2026-11-05T10:00:01.000+00:00', 'owner@example.com', 'integration_added', '{"name":"Site"}'),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', '2026-11-05T10:00:02.000+00:00', 'owner@example.com', 'integration_added', '{"name":"Map"}'),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', '2026-11-06T10:00:01.000+00:00', 'owner@example.com', 'integration_added', '{"name":"Staging"}'),
('f1d8d7f8-0393-4a79-aeab-88397f687ef6', '2026-10-01T09:00:00.000+00:00', 'owner@example.com', 'api_token_issued', '{"name":"Script"}'),
('f1d8d7f8-0393-4a79-aeab-88397f687ef6', '2026-10-20T10:00:01.000+00:00', 'owner@example.com', 'integration_added', '{"name":"Portal"}'),
('f1d8d7f8-0393-4a79-aeab-88397f687ef6', '2026-10-20T10:00:01.000+00:00', 'owner@example.com', 'terms', '{"from":{"plan":"basis","planKnown":true,"apiQuota":{"calls":60000,"fromHeaders":true},"mcpQuota":{"calls":5000,"fromHeaders":false},"feeDkk":"89.00","apiPriceDkk":"0.001","mcpPriceDkk":"0.05"},"to":{"plan":"pro","planKnown":true,"apiQuota":{"calls":60000,"fromHeaders":true},"mcpQuota":{"calls":25000,"fromHeaders":false},"feeDkk":"279.00","apiPriceDkk":"0.001","mcpPriceDkk":"0.05"}}'),
('581d2dc3-49bf-46ff-ade6-03b4c0303afb', '2026-10-01T09:00:00.000+00:00', 'owner@example.com', 'api_token_issued', '{"name":"Script"}'),
('581d2dc3-49bf-46ff-ade6-03b4c0303afb', '2026-11-10T10:00:00.000+00:00', 'owner@example.com', 'terms', '{"from":{"plan":"hobby","planKnown":false,"apiQuota":{"calls":2000,"fromHeaders":false},"mcpQuota":{"calls":250,"fromHeaders":false},"feeDkk":"0.00","apiPriceDkk":"0.001","mcpPriceDkk":"0.05"},"to":{"plan":"pro","planKnown":true,"apiQuota":{"calls":350000,"fromHeaders":false},"mcpQuota":{"calls":25000,"fromHeaders":false},"feeDkk":"279.00","apiPriceDkk":"0.001","mcpPriceDkk":"0.05"}}');

INSERT INTO "ProviderKey" ("id", "fingerprint", "kind", "lastFour", "deviceId", "state") VALUES
('1a758ddc-4079-4e59-9f27-773428dd53d6', 'b759d9987f3f893309d23dd25901faef6005775ebbc3a81c8b4895d75188761d', 'live', '0001', '1bcec827f91f9d7d053c7e69cda1ef7698c4b8b84858dca4b2f1017987ccca5c', 'ok'),
('9a9a584f-e397-43ba-8e99-f4a9b63efc04', '4029f7b9b969eda4d8230bee646ceb4278d08433c81e743444ddeb5b71ebe6fd', 'live', '0002', 'd80828cc9e8e2f42a2dc3c01256c69c875a643a4ec643c5035b35e2b67631731', 'ok'),
('5125c35f-52f9-4b0e-ae8d-3131774474d8', '35fcc973a25b44f78779b56c8a689d2140117903f4176e84ec26535a038de03e', 'live', '0003', '11e76a22ab04da9bc7cabbc534ffd8d7c7c76467ce144ab055e69f3282043d23', 'ok'),
('e9bf3a56-12cc-4b2b-b530-b51db5a216a6', '6cfe3d3a312e0e48c8839336ace8da824d04c9a30fdc64e1e39b06976944ca01', 'live', '0004', 'dc9e4ebafde16c3c213b79a8c63b657a8b7fe9b922053448e370f37cd6d10f2b', 'ok'),
('773ad800-3651-4404-a6ed-086a3d38eda5', '54ac8921e1449afdaab0bca25aa5ce1365af98f544979b37fdc13583fe62aff8', 'live', '0005', 'b2c612a3bdb3a7fd4bf0a68408ba674ebf737a98d4c850c8c15d2c6b4a416423', 'ok'),
('b88264c4-4fdb-46a7-82cf-f9e89a4b878d', 'fa9e94656413ee8e63f8106840cf675810a9caddb686fb506ef0f925412705b6', 'live', '0006', '9341c6aec60fa6fe8a0257f20a84bace74ce3fa04125d57627f075fe61bf5fd5', 'ok'),
('c1e2505d-ab67-467a-8412-83a341ff98e8', '63c06872a0bae6cd34456d28af630d542e4464048ef271f7dc340cd2ddd4fe59', 'live', '0007', '971b1381cffb297eebb7ac8e18e1da539072cb2d845279055b951acd4308ba21', 'ok'),
('5b82a568-d51f-4f9b-abf9-c445da7b3f03', '71c3043d7e506a20314b7c423c4af7f8261f6bb6b709f9cf6505c38b47b282a4', 'live', '0008', 'b15d7cd75c6eb257d1932a59d7e1a9002d2db73e52868fce45c314764064c19a', 'ok'),
('db2c48ec-02dd-4fd8-aa35-0b1143f6d823', 'e34e091925b1a786f715219bebcaed02b5a007ff02b597a428e6c9104fc2fab1', 'live', '0009', '61026f9bbe0bfdc47b7d8fcaeff51267d1ca9194de7b126237ecffe5ebe642d3', 'ok'),
('3a0f46c9-d5c6-4052-b322-faf57e031592', '00e688dde9aa0bbd9f0044646907f5e82cb2d6d909e5678414140cc791854793', 'test', '0010', 'f973313c164c06a44a6630844b5bc443d8f77f274cad9ca316c5fedf801c5afb', 'ok'),
('3f56797a-eac9-41cf-9803-2e1d68197d44', '92f83149f1ca03531e77d593ff019aef1fbc4d863c148c8f3089a99fd4358bd4', 'live', '0011', '3c7c637e627560ebcde472671c8267f03caa80755451bc70fa53d298ac79cffd', 'ok');

INSERT INTO "Integration" ("id", "accountId", "name", "keyId", "sealedKey", "createdAt", "removedAt", "cache", "cacheEpoch", "batch", "monthlyLimit") VALUES
('0888cd6e-6e35-4f19-8c8d-a067f7d70520', '63f1631f-61ff-460b-8844-f7771aa54cbd', 'Checkout', '1a758ddc-4079-4e59-9f27-773428dd53d6', 'jaQPYiDHUlLRxlO46GYwaA72d9Iwx5OQ3kZaaqZt7clL_wc8qbK8ZzflIktZu7Mz4OOCjeejIyC42Ht7J45svlrMPRHInw', '2026-10-20T10:00:01.000+00:00', NULL, TRUE, 0, FALSE, NULL),
('aebb1f71-a488-48f0-b4ff-e4813c69b932', '63f1631f-61ff-460b-8844-f7771aa54cbd', 'Old import', NULL, NULL, '2026-11-12T10:00:01.000+00:00', '2026-11-12T10:00:01.000+00:00', TRUE, 0, FALSE, NULL),
('785aa553-ad41-41c3-9e68-3850b4568598', '63f1631f-61ff-460b-8844-f7771aa54cbd', 'Import', '9a9a584f-e397-43ba-8e99-f4a9b63efc04', 'vsK-pro_vu_SaXN2lvajvTMw8rThwA3erFvdO66w_2U7Kt1mWceWJDUqZM3lWQLOpq_3WtM0CQPgymm50ApYdAi2lCDtdg', '2026-11-13T10:00:01.000+00:00', NULL, TRUE, 0, TRUE, 100),
('9d55bfed-85b3-4192-a94d-2cfadbee9fbf', '63f1631f-61ff-460b-8844-f7771aa54cbd', 'CRM', 'e9bf3a56-12cc-4b2b-b530-b51db5a216a6', 'fs5_euwSfMPiLEFiwcqbF31cISpyo8v3elbCDVzCwySYebeLb4R47pEm2Csc_OSRl4wteGbYMdYNWg77dZBo2TVaU4qi9Q', '2026-11-15T10:00:01.000+00:00', NULL, TRUE, 0, FALSE, NULL),
('9b4f7038-caba-498a-b5ed-e96b0024a2df', '9820440f-f958-4229-9520-8f4bd78ef0df', 'Warehouse', '773ad800-3651-4404-a6ed-086a3d38eda5', 'ZTHNHwX4GekM8MUq6CcNs4aK4r7r8SuONsr_0VcYP120chZrsF-RwD2zXdUOBzoVnnAdsVQMJaWyK9f_sPXG-SMhpySCqg', '2026-10-20T10:00:01.000+00:00', NULL, TRUE, 0, FALSE, NULL),
('dd71dcad-7c68-4cb7-afa1-bc7f3455ed67', '9820440f-f958-4229-9520-8f4bd78ef0df', 'Labels', 'b88264c4-4fdb-46a7-82cf-f9e89a4b878d', 'ymazpTmFREp6__mkmLtOGSlwpotPgQlUwAReNXESPfewmJRiUY4KrgdORJMN2O9NVZKbyYBTysBeexfcLZcYPY8nMxP_rQ', '2026-11-10T10:00:01.000+00:00', NULL, TRUE, 0, FALSE, NULL),
('c9ac4523-45e8-49a1-b301-ccdf7d42bf30', 'b0d0afe8-0f0f-4725-a916-3e1f3f0e6056', 'Booking', 'c1e2505d-ab67-467a-8412-83a341ff98e8', 's-1TN70Z0Woo4KV4Fk0s4VlIW5HoyvKpu_IDYzDedMPTwU7ZeqTyNI5XaFtxv24m5LLVyR1W7dnCQGk4SOfxVzanXzemTg', '2026-11-18T10:00:01.000+00:00', NULL, TRUE, 0, FALSE, NULL),
('df13baa0-f704-4edf-8f4e-c93d017328fb', '606e0be4-e0a6-47e6-862a-3ccba13015f0', 'Site', '5b82a568-d51f-4f9b-abf9-c445da7b3f03', 'nDP9J-N6VP9R31DJweWSfjd1TN3h8Wo3EWB9BKdoZPkxkQRD3M9EVhZF9kjcNejWUdSOCfvoqZbV04WnGDyTkR37hfcmKw', '2026-11-05T10:00:01.000+00:00', NULL, TRUE, 0, FALSE, NULL),
('b2ff3b1a-88e3-4427-b460-b5e540a58157', '606e0be4-e0a6-47e6-862a-3ccba13015f0', 'Map', 'db2c48ec-02dd-4fd8-aa35-0b1143f6d823', 'iDjRl20N1pePzm8WUvc-eevk1dTZqtPl2fGO9MHaee5l8Bu_ipC_RYRrob5cVyEMKiPxO7ejKPov1Gy4X53vvtyfxQVqFg', '2026-11-05T10:00:02.000+00:00', NULL, TRUE, 0, FALSE, NULL),
('88b9f1c9-eded-4866-87a2-e3243dedb695', '606e0be4-e0a6-47e6-862a-3ccba13015f0', 'Staging', '3a0f46c9-d5c6-4052-b322-faf57e031592', '0a7qFEYjnAfyM0I37oQ0DyBzZFhGcZsfGjUXNCj1uimcDL317asNTJY0XPO7uTeQ8eAACYH6aM6P_IuEpziK1s253vCnPA', '2026-11-06T10:00:01.000+00:00', NULL, TRUE, 0, FALSE, NULL),
('434ef3de-0940-40d6-9b97-ea5757b36b38', 'f1d8d7f8-0393-4a79-aeab-88397f687ef6', 'Portal', '3f56797a-eac9-41cf-9803-2e1d68197d44', 'caWkynsWwYdlXStvuNlERgie5VVowdMVq0wMXP8pEMiB7lf3lenvcwmKX3MGiCThb-uGp72xtREyw9nOv3cUMYyjQFn6xg', '2026-10-20T10:00:01.000+00:00', NULL, TRUE, 0, FALSE, NULL);

INSERT INTO "Token" ("id", "integrationId", "hash", "lastFour", "createdAt", "revokedAt", "origins") VALUES
('515f8307-986c-4773-b62a-fa24bfc90525', '0888cd6e-6e35-4f19-8c8d-a067f7d70520', 'bb08c900aa78f384d37d8ab255ae4a60aeed50acf1962bba76b923a2f2b9b0b0', 'gTpr', '2026-10-20T10:00:01.000+00:00', NULL, NULL),
('96d75ff4-7360-44dd-9cb3-278232e437b3', '785aa553-ad41-41c3-9e68-3850b4568598', '1866fe8d29d914fee8172bb4b8e3290537d4141ada45b55e558a3dde43ce2c02', 'RhER', '2026-11-13T10:00:01.000+00:00', NULL, NULL),
('f16798de-6d71-4dba-94cd-a0abf7dd12f8', '9d55bfed-85b3-4192-a94d-2cfadbee9fbf', '862183cf26485a5cc845188dc60f509f82b8f9b4896f1c3b94610855859c3406', 'N3Jm', '2026-11-15T10:00:01.000+00:00', NULL, NULL),
('5a203e6b-9609-42dc-8bcb-290fa6edb049', '0888cd6e-6e35-4f19-8c8d-a067f7d70520', 'e2da37a88a0f9f5baca67129436929e25d61e6343d135b6b339afc3933de28ff', 'IQPu', '2026-11-16T10:00:00.000+00:00', '2026-11-16T10:00:00.000+00:00', NULL),
('ea407746-49d2-4c6d-b38f-f673f47e046d', '0888cd6e-6e35-4f19-8c8d-a067f7d70520', '790c547172bbf89f1b00594afeb7e5a6c575d7c8d6867f8a2711fc4365ee2a63', 'hQS_', '2026-11-16T10:00:01.000+00:00', NULL, 'https://shop.example'),
('70cb6868-8d3e-4d9a-b8d4-c3102de2d904', '9b4f7038-caba-498a-b5ed-e96b0024a2df', 'fc005d5764c69eef2e06c2a7a60ac0e7ec9b1945ad575e85921d5139b178e00f', 'nJEV', '2026-10-20T10:00:01.000+00:00', NULL, NULL),
('b667deca-ddab-421b-ae6d-8a81db9f13d9', 'dd71dcad-7c68-4cb7-afa1-bc7f3455ed67', 'ed12b901755fec9e5e03768b9865f6de3e8f1bc4c6f697c56d2238dc1f23df31', 'm67d', '2026-11-10T10:00:01.000+00:00', NULL, NULL),
('686beacc-4cea-41f2-ae58-0c6591b17ade', 'c9ac4523-45e8-49a1-b301-ccdf7d42bf30', 'ecb1b31e078ecd52a41a5c2c872dadfa68227b3a48e79b91b541fc9c363c4094', '4zwO', '2026-11-18T10:00:01.000+00:00', NULL, NULL),
('c95cf714-5ea5-43f4-98aa-d59116655d1a', 'df13baa0-f704-4edf-8f4e-c93d017328fb', 'b174287366fa4e341207193aebe84f1888d04d7d36072905389a9c024c61e75e', 'GtIl', '2026-11-05T10:00:01.000+00:00', NULL, NULL),
('14f18bf8-d6a4-4691-8361-312c2b950642', 'b2ff3b1a-88e3-4427-b460-b5e540a58157', 'bab65ea450c159a9a071801455e4335972bd40ad91052218bf2f7f235d48d01e', 'AdMM', '2026-11-05T10:00:02.000+00:00', NULL, NULL),
('5822413f-686f-456c-8a90-cda6bb05205b', '88b9f1c9-eded-4866-87a2-e3243dedb695', '3a3531a41615d76ddbeb4dd2645f2d682268a1ccd81e0ecf7edd3b57c5137a56', 'w7qy', '2026-11-06T10:00:01.000+00:00', NULL, NULL),
('413c5f2b-48e4-41fd-b269-4e0ca5319afe', '434ef3de-0940-40d6-9b97-ea5757b36b38', 'a112ff9999a672fcd90a8b6456e5fae0962e2a625d3c94298a0b66e9dfbbcffb', 'vjgZ', '2026-10-20T10:00:01.000+00:00', NULL, NULL);

INSERT INTO "Month" ("accountId", "month", "plan", "planRevision", "apiQuota", "mcpQuota", "testQuota", "feeMicros", "apiPriceMicros", "mcpPriceMicros", "raisedCapMicros", "overageOffsetMicros") VALUES
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-10', 'basis', 1, 60000, 5000, NULL, 89000000, 1000, 50000, NULL, 4500000),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-10', 'basis', 1, 60000, NULL, NULL, 79000000, 2000, 50000, NULL, -350000),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-11', 'basis', 1, 60000, NULL, NULL, 79000000, 1500, 40000, 10500000, 9940000),
('b0d0afe8-0f0f-4725-a916-3e1f3f0e6056', '2026-11', 'basis', 1, 60000, NULL, NULL, 89000000, 1000, 50000, NULL, 0),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', '2026-11', 'hobby', 1, 2000, NULL, 2000, 0, 1000, 50000, NULL, 0),
('f1d8d7f8-0393-4a79-aeab-88397f687ef6', '2026-10', 'pro', 2, 60000, NULL, NULL, 279000000, 1000, 50000, NULL, 0),
('581d2dc3-49bf-46ff-ade6-03b4c0303afb', '2026-11', 'pro', 1, NULL, NULL, NULL, 279000000, 1000, 50000, NULL, 0);

INSERT INTO "Counter" ("accountId", "month", "keyId", "channel", "calls", "correction", "reported", "atLeast", "providerStop", "admitted", "inFlight", "inFlightEarlier", "lastAdmittedMs", "minuteLimit", "minuteRemaining", "minute") VALUES
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-10', '1a758ddc-4079-4e59-9f27-773428dd53d6', 'api', 471, 59899, 60000, FALSE, NULL, 471, 0, 0, 1793008800000, 1700, 1580, 29883480),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-10', '1a758ddc-4079-4e59-9f27-773428dd53d6', 'mcp', 10, 4995, 5000, FALSE, NULL, 10, 0, 0, 1792490401000, NULL, NULL, NULL),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11', '1a758ddc-4079-4e59-9f27-773428dd53d6', 'api', 221, 59900, 60000, FALSE, NULL, 221, 0, 0, 1794304800000, 1700, 1494, 29905080),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11', '1a758ddc-4079-4e59-9f27-773428dd53d6', 'mcp', 6, 4998, 5000, FALSE, NULL, 6, 0, 0, 1794304800000, NULL, NULL, NULL),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11', '9a9a584f-e397-43ba-8e99-f4a9b63efc04', 'api', 212, 59949, 60000, FALSE, NULL, 212, 0, 0, 1794564001000, 1700, 1639, 29909400),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11', '5125c35f-52f9-4b0e-ae8d-3131774474d8', 'api', 51, 59979, 60000, FALSE, NULL, 51, 0, 0, 1794736801000, 1700, 1649, 29912280),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11', 'e9bf3a56-12cc-4b2b-b530-b51db5a216a6', 'api', 11, 59969, 59980, FALSE, NULL, 11, 0, 0, 1794823200000, 1700, 1689, 29913720),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-10', '773ad800-3651-4404-a6ed-086a3d38eda5', 'api', 351, 59989, 60000, FALSE, NULL, 351, 0, 0, 1792663200000, 1700, 1660, 29877720),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-11', 'b88264c4-4fdb-46a7-82cf-f9e89a4b878d', 'api', 181, 59999, 60000, FALSE, NULL, 181, 0, 0, 1794477600000, 1700, 1600, 29907960),
('b0d0afe8-0f0f-4725-a916-3e1f3f0e6056', '2026-11', 'c1e2505d-ab67-467a-8412-83a341ff98e8', 'api', 41, 59999, 60000, TRUE, NULL, 41, 0, 0, 1794996001000, 1700, 1659, 29916600),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', '2026-11', '5b82a568-d51f-4f9b-abf9-c445da7b3f03', 'api', 81, 1500, 1582, FALSE, NULL, 81, 0, 0, 1793872802000, 360, 278, 29897880),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', '2026-11', 'db2c48ec-02dd-4fd8-aa35-0b1143f6d823', 'api', 121, 550, 2252, FALSE, NULL, 121, 0, 0, 1793959200000, 360, 240, 29899320),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', '2026-11', '3a0f46c9-d5c6-4052-b322-faf57e031592', 'test', 16, 2349, 2365, FALSE, NULL, 16, 0, 0, 1793959201000, 360, 344, 29899320),
('f1d8d7f8-0393-4a79-aeab-88397f687ef6', '2026-10', '3f56797a-eac9-41cf-9803-2e1d68197d44', 'api', 351, 59899, 60000, FALSE, NULL, 351, 0, 0, 1792490401000, 1700, 1349, 29874840),
('f1d8d7f8-0393-4a79-aeab-88397f687ef6', '2026-11', '3f56797a-eac9-41cf-9803-2e1d68197d44', 'api', 25, 0, 25, FALSE, NULL, 25, 0, 0, 1794304800000, 1700, 1675, 29905080);

INSERT INTO "UsageDay" ("accountId", "day", "integrationId", "keyId", "channel", "endpoint", "calls", "errors", "refused", "timed", "latencyMs") VALUES
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-10-20', '0888cd6e-6e35-4f19-8c8d-a067f7d70520', '1a758ddc-4079-4e59-9f27-773428dd53d6', 'api', 'key-check', 1, 0, 0, 1, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-10-20', '0888cd6e-6e35-4f19-8c8d-a067f7d70520', '1a758ddc-4079-4e59-9f27-773428dd53d6', 'api', 'autocomplete', 350, 0, 0, 350, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-10-20', '0888cd6e-6e35-4f19-8c8d-a067f7d70520', '1a758ddc-4079-4e59-9f27-773428dd53d6', 'mcp', 'autocomplete', 10, 0, 0, 10, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-10-26', '0888cd6e-6e35-4f19-8c8d-a067f7d70520', '1a758ddc-4079-4e59-9f27-773428dd53d6', 'api', 'autocomplete', 120, 0, 0, 120, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-02', '0888cd6e-6e35-4f19-8c8d-a067f7d70520', '1a758ddc-4079-4e59-9f27-773428dd53d6', 'api', 'autocomplete', 20, 0, 0, 20, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-02', '0888cd6e-6e35-4f19-8c8d-a067f7d70520', '1a758ddc-4079-4e59-9f27-773428dd53d6', 'api', 'adresser', 1, 1, 0, 1, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-10', '0888cd6e-6e35-4f19-8c8d-a067f7d70520', '1a758ddc-4079-4e59-9f27-773428dd53d6', 'api', 'autocomplete', 200, 0, 0, 200, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-10', '0888cd6e-6e35-4f19-8c8d-a067f7d70520', '1a758ddc-4079-4e59-9f27-773428dd53d6', 'mcp', 'autocomplete', 6, 0, 0, 6, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-12', 'aebb1f71-a488-48f0-b4ff-e4813c69b932', '9a9a584f-e397-43ba-8e99-f4a9b63efc04', 'api', 'key-check', 1, 0, 0, 1, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-12', 'aebb1f71-a488-48f0-b4ff-e4813c69b932', '9a9a584f-e397-43ba-8e99-f4a9b63efc04', 'api', 'autocomplete', 150, 0, 0, 150, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-13', '785aa553-ad41-41c3-9e68-3850b4568598', '9a9a584f-e397-43ba-8e99-f4a9b63efc04', 'api', 'key-check', 1, 0, 0, 1, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-13', '785aa553-ad41-41c3-9e68-3850b4568598', '9a9a584f-e397-43ba-8e99-f4a9b63efc04', 'api', 'autocomplete', 60, 0, 0, 60, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-15', '9d55bfed-85b3-4192-a94d-2cfadbee9fbf', '5125c35f-52f9-4b0e-ae8d-3131774474d8', 'api', 'key-check', 1, 0, 0, 1, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-15', '9d55bfed-85b3-4192-a94d-2cfadbee9fbf', '5125c35f-52f9-4b0e-ae8d-3131774474d8', 'api', 'autocomplete', 50, 0, 0, 50, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-16', '9d55bfed-85b3-4192-a94d-2cfadbee9fbf', 'e9bf3a56-12cc-4b2b-b530-b51db5a216a6', 'api', 'key-check', 1, 0, 0, 1, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-16', '9d55bfed-85b3-4192-a94d-2cfadbee9fbf', 'e9bf3a56-12cc-4b2b-b530-b51db5a216a6', 'api', 'autocomplete', 10, 0, 0, 10, 0),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-10-20', '9b4f7038-caba-498a-b5ed-e96b0024a2df', '773ad800-3651-4404-a6ed-086a3d38eda5', 'api', 'key-check', 1, 0, 0, 1, 0),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-10-20', '9b4f7038-caba-498a-b5ed-e96b0024a2df', '773ad800-3651-4404-a6ed-086a3d38eda5', 'api', 'autocomplete', 310, 0, 0, 310, 0),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-10-22', '9b4f7038-caba-498a-b5ed-e96b0024a2df', '773ad800-3651-4404-a6ed-086a3d38eda5', 'api', 'autocomplete', 40, 0, 0, 40, 0),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-11-10', 'dd71dcad-7c68-4cb7-afa1-bc7f3455ed67', 'b88264c4-4fdb-46a7-82cf-f9e89a4b878d', 'api', 'key-check', 1, 0, 0, 1, 0),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-11-10', 'dd71dcad-7c68-4cb7-afa1-bc7f3455ed67', 'b88264c4-4fdb-46a7-82cf-f9e89a4b878d', 'api', 'autocomplete', 30, 0, 0, 30, 0),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-11-11', 'dd71dcad-7c68-4cb7-afa1-bc7f3455ed67', 'b88264c4-4fdb-46a7-82cf-f9e89a4b878d', 'api', 'autocomplete', 50, 0, 10, 50, 0),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-11-12', 'dd71dcad-7c68-4cb7-afa1-bc7f3455ed67', 'b88264c4-4fdb-46a7-82cf-f9e89a4b878d', 'api', 'autocomplete', 100, 0, 0, 100, 0),
('b0d0afe8-0f0f-4725-a916-3e1f3f0e6056', '2026-11-18', 'c9ac4523-45e8-49a1-b301-ccdf7d42bf30', 'c1e2505d-ab67-467a-8412-83a341ff98e8', 'api', 'key-check', 1, 0, 0, 1, 0),
('b0d0afe8-0f0f-4725-a916-3e1f3f0e6056', '2026-11-18', 'c9ac4523-45e8-49a1-b301-ccdf7d42bf30', 'c1e2505d-ab67-467a-8412-83a341ff98e8', 'api', 'autocomplete', 40, 0, 0, 40, 0),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', '2026-11-05', 'df13baa0-f704-4edf-8f4e-c93d017328fb', '5b82a568-d51f-4f9b-abf9-c445da7b3f03', 'api', 'key-check', 1, 0, 0, 1, 0),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', '2026-11-05', 'b2ff3b1a-88e3-4427-b460-b5e540a58157', 'db2c48ec-02dd-4fd8-aa35-0b1143f6d823', 'api', 'key-check', 1, 0, 0, 1, 0),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', '2026-11-05', 'df13baa0-f704-4edf-8f4e-c93d017328fb', '5b82a568-d51f-4f9b-abf9-c445da7b3f03', 'api', 'autocomplete', 80, 0, 0, 80, 0),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', '2026-11-06', 'b2ff3b1a-88e3-4427-b460-b5e540a58157', 'db2c48ec-02dd-4fd8-aa35-0b1143f6d823', 'api', 'autocomplete', 120, 0, 0, 120, 0),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', '2026-11-06', '88b9f1c9-eded-4866-87a2-e3243dedb695', '3a0f46c9-d5c6-4052-b322-faf57e031592', 'test', 'key-check', 1, 0, 0, 1, 0),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', '2026-11-06', '88b9f1c9-eded-4866-87a2-e3243dedb695', '3a0f46c9-d5c6-4052-b322-faf57e031592', 'test', 'autocomplete', 15, 0, 0, 15, 0),
('f1d8d7f8-0393-4a79-aeab-88397f687ef6', '2026-10-20', '434ef3de-0940-40d6-9b97-ea5757b36b38', '3f56797a-eac9-41cf-9803-2e1d68197d44', 'api', 'key-check', 1, 0, 0, 1, 0),
('f1d8d7f8-0393-4a79-aeab-88397f687ef6', '2026-10-20', '434ef3de-0940-40d6-9b97-ea5757b36b38', '3f56797a-eac9-41cf-9803-2e1d68197d44', 'api', 'autocomplete', 350, 0, 0, 350, 0),
('f1d8d7f8-0393-4a79-aeab-88397f687ef6', '2026-11-10', '434ef3de-0940-40d6-9b97-ea5757b36b38', '3f56797a-eac9-41cf-9803-2e1d68197d44', 'api', 'autocomplete', 25, 0, 0, 25, 0);

INSERT INTO "ErrorDay" ("accountId", "day", "integrationId", "code", "count") VALUES
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-02', '0888cd6e-6e35-4f19-8c8d-a067f7d70520', 'not_found', 1),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-11-11', 'dd71dcad-7c68-4cb7-afa1-bc7f3455ed67', 'budget_cap_dkk', 10);

INSERT INTO "UsageMinute" ("accountId", "minute", "integrationId", "calls", "errors", "refused") VALUES
('63f1631f-61ff-460b-8844-f7771aa54cbd', 29874840, '0888cd6e-6e35-4f19-8c8d-a067f7d70520', 361, 0, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', 29883480, '0888cd6e-6e35-4f19-8c8d-a067f7d70520', 120, 0, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', 29893560, '0888cd6e-6e35-4f19-8c8d-a067f7d70520', 21, 1, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', 29905080, '0888cd6e-6e35-4f19-8c8d-a067f7d70520', 206, 0, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', 29907960, 'aebb1f71-a488-48f0-b4ff-e4813c69b932', 151, 0, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', 29909400, '785aa553-ad41-41c3-9e68-3850b4568598', 61, 0, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', 29912280, '9d55bfed-85b3-4192-a94d-2cfadbee9fbf', 51, 0, 0),
('63f1631f-61ff-460b-8844-f7771aa54cbd', 29913720, '9d55bfed-85b3-4192-a94d-2cfadbee9fbf', 11, 0, 0),
('9820440f-f958-4229-9520-8f4bd78ef0df', 29874840, '9b4f7038-caba-498a-b5ed-e96b0024a2df', 311, 0, 0),
('9820440f-f958-4229-9520-8f4bd78ef0df', 29877720, '9b4f7038-caba-498a-b5ed-e96b0024a2df', 40, 0, 0),
('9820440f-f958-4229-9520-8f4bd78ef0df', 29905080, 'dd71dcad-7c68-4cb7-afa1-bc7f3455ed67', 31, 0, 0),
('9820440f-f958-4229-9520-8f4bd78ef0df', 29906520, 'dd71dcad-7c68-4cb7-afa1-bc7f3455ed67', 50, 0, 10),
('9820440f-f958-4229-9520-8f4bd78ef0df', 29907960, 'dd71dcad-7c68-4cb7-afa1-bc7f3455ed67', 100, 0, 0),
('b0d0afe8-0f0f-4725-a916-3e1f3f0e6056', 29916600, 'c9ac4523-45e8-49a1-b301-ccdf7d42bf30', 41, 0, 0),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', 29897880, 'df13baa0-f704-4edf-8f4e-c93d017328fb', 81, 0, 0),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', 29897880, 'b2ff3b1a-88e3-4427-b460-b5e540a58157', 1, 0, 0),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', 29899320, 'b2ff3b1a-88e3-4427-b460-b5e540a58157', 120, 0, 0),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', 29899320, '88b9f1c9-eded-4866-87a2-e3243dedb695', 16, 0, 0),
('f1d8d7f8-0393-4a79-aeab-88397f687ef6', 29874840, '434ef3de-0940-40d6-9b97-ea5757b36b38', 351, 0, 0),
('f1d8d7f8-0393-4a79-aeab-88397f687ef6', 29905080, '434ef3de-0940-40d6-9b97-ea5757b36b38', 25, 0, 0);

INSERT INTO "BusiestMinute" ("accountId", "day", "integrationId", "minute", "calls") VALUES
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-10-20', '0888cd6e-6e35-4f19-8c8d-a067f7d70520', 29874840, 361),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-10-20', '', 29874840, 361),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-10-26', '0888cd6e-6e35-4f19-8c8d-a067f7d70520', 29883480, 120),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-10-26', '', 29883480, 120),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-02', '0888cd6e-6e35-4f19-8c8d-a067f7d70520', 29893560, 21),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-02', '', 29893560, 21),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-10', '0888cd6e-6e35-4f19-8c8d-a067f7d70520', 29905080, 206),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-10', '', 29905080, 206),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-12', 'aebb1f71-a488-48f0-b4ff-e4813c69b932', 29907960, 151),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-12', '', 29907960, 151),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-13', '785aa553-ad41-41c3-9e68-3850b4568598', 29909400, 61),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-13', '', 29909400, 61),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-15', '9d55bfed-85b3-4192-a94d-2cfadbee9fbf', 29912280, 51),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-15', '', 29912280, 51),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-16', '9d55bfed-85b3-4192-a94d-2cfadbee9fbf', 29913720, 11),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-11-16', '', 29913720, 11),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-10-20', '9b4f7038-caba-498a-b5ed-e96b0024a2df', 29874840, 311),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-10-20', '', 29874840, 311),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-10-22', '9b4f7038-caba-498a-b5ed-e96b0024a2df', 29877720, 40),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-10-22', '', 29877720, 40),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-11-10', 'dd71dcad-7c68-4cb7-afa1-bc7f3455ed67', 29905080, 31),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-11-10', '', 29905080, 31),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-11-11', 'dd71dcad-7c68-4cb7-afa1-bc7f3455ed67', 29906520, 50),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-11-11', '', 29906520, 50),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-11-12', 'dd71dcad-7c68-4cb7-afa1-bc7f3455ed67', 29907960, 100),
('9820440f-f958-4229-9520-8f4bd78ef0df', '2026-11-12', '', 29907960, 100),
('b0d0afe8-0f0f-4725-a916-3e1f3f0e6056', '2026-11-18', 'c9ac4523-45e8-49a1-b301-ccdf7d42bf30', 29916600, 41),
('b0d0afe8-0f0f-4725-a916-3e1f3f0e6056', '2026-11-18', '', 29916600, 41),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', '2026-11-05', 'df13baa0-f704-4edf-8f4e-c93d017328fb', 29897880, 81),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', '2026-11-05', '', 29897880, 82),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', '2026-11-05', 'b2ff3b1a-88e3-4427-b460-b5e540a58157', 29897880, 1),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', '2026-11-06', 'b2ff3b1a-88e3-4427-b460-b5e540a58157', 29899320, 120),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', '2026-11-06', '', 29899320, 136),
('606e0be4-e0a6-47e6-862a-3ccba13015f0', '2026-11-06', '88b9f1c9-eded-4866-87a2-e3243dedb695', 29899320, 16),
('f1d8d7f8-0393-4a79-aeab-88397f687ef6', '2026-10-20', '434ef3de-0940-40d6-9b97-ea5757b36b38', 29874840, 351),
('f1d8d7f8-0393-4a79-aeab-88397f687ef6', '2026-10-20', '', 29874840, 351),
('f1d8d7f8-0393-4a79-aeab-88397f687ef6', '2026-11-10', '434ef3de-0940-40d6-9b97-ea5757b36b38', 29905080, 25),
('f1d8d7f8-0393-4a79-aeab-88397f687ef6', '2026-11-10', '', 29905080, 25);

INSERT INTO "SignalDay" ("accountId", "day", "integrationId", "keyId", "channel", "signal", "count") VALUES
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-10-20', '0888cd6e-6e35-4f19-8c8d-a067f7d70520', '1a758ddc-4079-4e59-9f27-773428dd53d6', 'api', 'no_debounce', 341),
('63f1631f-61ff-460b-8844-f7771aa54cbd', '2026-10-20', '0888cd6e-6e35-4f19-8c8d-a067f7d70520', '1a758ddc-4079-4e59-9f27-773428dd53d6', 'mcp', 'no_debounce', 10);

INSERT INTO "ApiToken" ("id", "accountId", "name", "hash", "lastFour", "createdBy", "createdAt") VALUES
('05d431b0-8255-47be-890a-ad61d12317c0', '63f1631f-61ff-460b-8844-f7771aa54cbd', 'Script', '97e1ea8c64623d9c6adcdf9e103d8a54f9941d9096bc8a7b36111b6df6207530', 'NRt6', 'owner@example.com', '2026-10-01T09:00:00.000+00:00'),
('bf5f0b80-63c4-45d7-9a27-e956ab2ae5e2', '9820440f-f958-4229-9520-8f4bd78ef0df', 'Script', 'f31c36bb26403de0615aa0cdb869ca2181ba399afe0ba129b5e0673052649e2b', 'piQ_', 'owner@example.com', '2026-10-01T09:00:00.000+00:00'),
('5ec234c5-675b-4263-91e7-dbbc7401e861', 'b0d0afe8-0f0f-4725-a916-3e1f3f0e6056', 'Script', '6e96f1b4a065e69f16016423bd01a2a4feb459b734760acae8ede5d2bf75229a', 'BjZp', 'owner@example.com', '2026-10-01T09:00:00.000+00:00'),
('9791e66a-90fe-4b8e-882b-39f80cfe1ab7', '606e0be4-e0a6-47e6-862a-3ccba13015f0', 'Script', '9fc3da04762eb58a2be84d2669a8fd1fced6578fab43a19baa9e785caac9d21d', 'budx', 'owner@example.com', '2026-10-01T09:00:00.000+00:00'),
('7464a576-e4da-4777-87bc-ddb6a3a4e9e6', 'f1d8d7f8-0393-4a79-aeab-88397f687ef6', 'Script', 'abfea90c537d4936376fd34a644d186aadf16a7802eaddd9098e6743b98110cd', 'N780', 'owner@example.com', '2026-10-01T09:00:00.000+00:00'),
('201b5f17-088b-42d4-b4ab-3b59a2a85c90', '581d2dc3-49bf-46ff-ade6-03b4c0303afb', 'Script', '91c6456f4ecfec65c95d070a96a0f7779a637338cdd2fd53da5257ef0a47e831', 'wQP1', 'owner@example.com', '2026-10-01T09:00:00.000+00:00');

INSERT INTO "Alert" ("id", "accountId", "occasion", "type", "facts", "at") VALUES
('8e4e1dec-b663-48f0-945f-84ff38358435', '63f1631f-61ff-460b-8844-f7771aa54cbd', 'quota.threshold 2026-11 api:1a758ddc-4079-4e59-9f27-773428dd53d6 60000 80', 'quota.threshold', '{"then":"cap_dkk","capDkk":"1.00","overageDkk":"0.512","resetsOn":"2026-12-01","integrations":["Checkout"],"channel":"api","used":60121,"limit":60000,"level":80}', '2026-11-16T10:00:01.000+00:00'),
('e69125f2-904b-4a8f-81c6-0a3b6b43ff84', '63f1631f-61ff-460b-8844-f7771aa54cbd', 'quota.threshold 2026-11 api:9a9a584f-e397-43ba-8e99-f4a9b63efc04 60000 80', 'quota.threshold', '{"then":"cap_dkk","capDkk":"1.00","overageDkk":"0.512","resetsOn":"2026-12-01","integrations":["Import"],"channel":"api","used":60161,"limit":60000,"level":80}', '2026-11-16T10:00:01.000+00:00'),
('f594e61d-7425-4b91-853d-dff549939afa', '63f1631f-61ff-460b-8844-f7771aa54cbd', 'quota.threshold 2026-11 api:e9bf3a56-12cc-4b2b-b530-b51db5a216a6 60000 80', 'quota.threshold', '{"then":"cap_dkk","capDkk":"1.00","overageDkk":"0.512","resetsOn":"2026-12-01","integrations":["CRM"],"channel":"api","used":59980,"limit":60000,"level":80}', '2026-11-16T10:00:01.000+00:00'),
('f4bc1c55-2deb-440d-ab22-85c80930a11a', '63f1631f-61ff-460b-8844-f7771aa54cbd', 'quota.threshold 2026-11 mcp:1a758ddc-4079-4e59-9f27-773428dd53d6 5000 80', 'quota.threshold', '{"then":"cap_dkk","capDkk":"1.00","overageDkk":"0.512","resetsOn":"2026-12-01","integrations":["Checkout"],"channel":"mcp","used":5004,"limit":5000,"level":80}', '2026-11-16T10:00:01.000+00:00'),
('86faa9e8-432e-4eee-8d4e-3de5046ba97a', '63f1631f-61ff-460b-8844-f7771aa54cbd', 'quota.overage 2026-11 api:1a758ddc-4079-4e59-9f27-773428dd53d6 60000', 'quota.overage', '{"then":"cap_dkk","capDkk":"1.00","overageDkk":"0.512","resetsOn":"2026-12-01","integrations":["Checkout"],"channel":"api","used":60121,"limit":60000}', '2026-11-16T10:00:01.000+00:00'),
('6dfae925-aec9-409d-aa45-e3c554976d44', '63f1631f-61ff-460b-8844-f7771aa54cbd', 'quota.overage 2026-11 api:9a9a584f-e397-43ba-8e99-f4a9b63efc04 60000', 'quota.overage', '{"then":"cap_dkk","capDkk":"1.00","overageDkk":"0.512","resetsOn":"2026-12-01","integrations":["Import"],"channel":"api","used":60161,"limit":60000}', '2026-11-16T10:00:01.000+00:00'),
('e7f544ea-5805-463a-b6ca-e5b0cbc8efa3', '63f1631f-61ff-460b-8844-f7771aa54cbd', 'quota.overage 2026-11 mcp:1a758ddc-4079-4e59-9f27-773428dd53d6 5000', 'quota.overage', '{"then":"cap_dkk","capDkk":"1.00","overageDkk":"0.512","resetsOn":"2026-12-01","integrations":["Checkout"],"channel":"mcp","used":5004,"limit":5000}', '2026-11-16T10:00:01.000+00:00');

INSERT INTO "AlertChannel" ("id", "accountId", "type", "label", "sealedUrl", "sealedSecret", "language", "createdAt") VALUES
('8db07bbc-58ab-49ac-a35c-71658dc765a6', '63f1631f-61ff-460b-8844-f7771aa54cbd', 'email', 'owner@example.com', NULL, NULL, 'da', '2026-10-01T09:00:00.000+00:00'),
('1ab5964a-ad29-4032-a872-00af5ec8ef2d', '63f1631f-61ff-460b-8844-f7771aa54cbd', 'webhook', '127.0.0.1:9', 'JqDsJucnRmc2MxhkTQL25LYEfHwaZNUSVQcDL3PvE00KYZCo3JyRhe5B2yFXrCBuMkWr', '_BcpWFg_v_zEwN_ivN3BKjhuAFDKg3CVb-7HXQw3ynyaTek3ro-BOv7pSUV5wevwR70oTnhZiNGr6vX93ejbiKXoISNiCN22R6YEaVKb', 'da', '2026-10-01T09:00:00.000+00:00'),
('8b4d8527-c573-4a53-b690-7fc8175a254d', '9820440f-f958-4229-9520-8f4bd78ef0df', 'email', 'owner@example.com', NULL, NULL, 'da', '2026-10-01T09:00:00.000+00:00'),
('c6f7d385-ebd9-4762-baea-3038bfc58028', 'b0d0afe8-0f0f-4725-a916-3e1f3f0e6056', 'email', 'owner@example.com', NULL, NULL, 'da', '2026-10-01T09:00:00.000+00:00'),
('e6be324a-69ff-47ee-851b-82f7c2fdcef5', '606e0be4-e0a6-47e6-862a-3ccba13015f0', 'email', 'owner@example.com', NULL, NULL, 'da', '2026-10-01T09:00:00.000+00:00'),
('c3bdc34a-56dd-497e-920f-7fa979322a9a', 'f1d8d7f8-0393-4a79-aeab-88397f687ef6', 'email', 'owner@example.com', NULL, NULL, 'da', '2026-10-01T09:00:00.000+00:00'),
('fd7cd19c-8133-42d1-8614-2759f1d3e761', '581d2dc3-49bf-46ff-ade6-03b4c0303afb', 'email', 'owner@example.com', NULL, NULL, 'da', '2026-10-01T09:00:00.000+00:00');

INSERT INTO "Delivery" ("alertId", "channelId", "attempts", "dueAt", "triedAt", "failure") VALUES
('8e4e1dec-b663-48f0-945f-84ff38358435', '1ab5964a-ad29-4032-a872-00af5ec8ef2d', 0, '2026-11-16T10:00:01.000+00:00', NULL, NULL),
('e69125f2-904b-4a8f-81c6-0a3b6b43ff84', '1ab5964a-ad29-4032-a872-00af5ec8ef2d', 0, '2026-11-16T10:00:01.000+00:00', NULL, NULL),
('f594e61d-7425-4b91-853d-dff549939afa', '1ab5964a-ad29-4032-a872-00af5ec8ef2d', 0, '2026-11-16T10:00:01.000+00:00', NULL, NULL),
('f4bc1c55-2deb-440d-ab22-85c80930a11a', '1ab5964a-ad29-4032-a872-00af5ec8ef2d', 0, '2026-11-16T10:00:01.000+00:00', NULL, NULL),
('86faa9e8-432e-4eee-8d4e-3de5046ba97a', '1ab5964a-ad29-4032-a872-00af5ec8ef2d', 0, '2026-11-16T10:00:01.000+00:00', NULL, NULL),
('6dfae925-aec9-409d-aa45-e3c554976d44', '1ab5964a-ad29-4032-a872-00af5ec8ef2d', 0, '2026-11-16T10:00:01.000+00:00', NULL, NULL),
('e7f544ea-5805-463a-b6ca-e5b0cbc8efa3', '1ab5964a-ad29-4032-a872-00af5ec8ef2d', 0, '2026-11-16T10:00:01.000+00:00', NULL, NULL);
